import type { Stay } from '@kindling/shared/contract';
import { lte } from 'drizzle-orm';
import { DAY, fromNow, SECOND } from '../base/clock';
import type { Job } from '../base/jobs';
import type { SiteServices } from '../http/context';
import { pageStays } from './tables';

const KEPT_FOR = 90 * DAY;
const LONGEST_STAY = DAY;

export async function logStay({ db, clock, site }: SiteServices, stay: Stay): Promise<void> {
  await db.insert(pageStays).values({
    siteId: site.id,
    // A query can hold a token or a click's id.
    page: stay.page.replace(/[?#].*/s, ''),
    seconds: Math.min(stay.seconds, LONGEST_STAY / SECOND),
    interacted: stay.interacted,
    endedAt: clock.now(),
  });
}

export const sweepStays: Job = {
  name: 'sweep-stays',
  schedule: '41 3 * * *',
  retries: 0,
  async run({ db, clock }) {
    await db.delete(pageStays).where(lte(pageStays.endedAt, fromNow(clock, -KEPT_FOR)));
  },
};
