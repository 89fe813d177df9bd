import { and, eq, inArray, lt, lte, or } from 'drizzle-orm';
import { DAY, fromNow } from '../base/clock';
import type { Job } from '../base/jobs';
import type { PersonalData } from '../http/domain';
import { splitTests } from '../split-tests/tables';
import { spends, visits } from './tables';

const RECOGNISED_FOR = 90 * DAY;
const KEPT_FOR = 400 * DAY;

const NO_BROWSER = { visitor: null, page: null, seenAt: null, target: null };

export const sweepVisits: Job = {
  name: 'sweep-visits',
  schedule: '47 3 * * *',
  retries: 0,
  async run({ db, clock }) {
    const oldest = fromNow(clock, -KEPT_FOR);
    const day = oldest.toISOString().slice(0, 10);
    await db.delete(visits).where(lt(visits.day, day));
    await db.delete(spends).where(lt(spends.to, day));
    await db.delete(splitTests).where(and(eq(splitTests.status, 'stopped'), lt(splitTests.endedAt, oldest)));
    await db
      .update(visits)
      .set(NO_BROWSER)
      .where(lte(visits.seenAt, fromNow(clock, -RECOGNISED_FOR)));
  },
};

export const funnelData: PersonalData = {
  tables: [visits],
  async export({ db, member }) {
    const { day, lander, variant, network, sub1, sub2, sub3, clicked } = visits;
    const met = await db
      .select({ day, lander, variant, network, sub1, sub2, sub3, clicked })
      .from(visits)
      .where(eq(visits.accountId, member.id))
      .orderBy(visits.id);
    return { documents: { 'landing-pages': met } };
  },
  /** The counts stay. A sub id goes too, since a network may give each person their own. */
  async erase({ db, member }) {
    const own = eq(visits.accountId, member.id);
    const browsers = db.select({ visitor: visits.visitor }).from(visits).where(own);
    await db
      .update(visits)
      .set({ ...NO_BROWSER, sub1: '', sub2: '', sub3: '' })
      .where(or(own, inArray(visits.visitor, browsers)));
    await db
      .update(visits)
      .set({ accountId: null, confirmed: member.account.status === 'active' })
      .where(own);
  },
};
