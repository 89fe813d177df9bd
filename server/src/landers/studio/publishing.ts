import type { LanderContent } from '@kindling/shared/contract';
import { and, eq, gt, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { only } from '../../base/database';
import { notFound, requireSound, StaffRefusal } from '../../base/refusal';
import type { SiteServices } from '../../http/context';
import type { OfficeContext } from '../../office/access';
import { sites } from '../../sites/tables';
import { landerPublications as publications, type LanderRow } from '../tables';
import { changeLander, lockLander, soundContent } from './drafts';
import { presentEdited } from './presenter';
import type { Templates } from './templates';

const MOMENT =
  /^(2\d{3}-\d\d-\d\d)(?:[T ]+([01]?\d|2[0-3]):([0-5]\d)(:[0-5]\d(?:\.\d+)?)?\s*(Z|[+-][01]\d:[0-5]\d)?)?$/;

export const MOMENT_RULE = 'Give a date as 2027-02-14, or with a time as 2027-02-14 18:00.';

/** Without an offset it is the site's own time, and without a time the start of the day. */
export async function readMoment({ db, site }: SiteServices, typed: string): Promise<Date | undefined> {
  const [, day, hour = '0', minute = '00', second = ':00', offset] = MOMENT.exec(typed.trim()) ?? [];
  if (!z.iso.date().safeParse(day).success) return undefined;
  const local = `${String(day)}T${hour.padStart(2, '0')}:${minute}${second}`;
  if (offset) return new Date(local + offset);
  const moment = sql`${local}::timestamp at time zone ${site.settings.time_zone}`.mapWith(sites.createdAt);
  return only(await db.select({ moment }).from(sites).limit(1)).moment;
}

/** It takes the place of one that was scheduled for the same moment, which would never show. */
export async function addPublication(
  tx: OfficeContext,
  landerId: number,
  content: LanderContent | null,
  liveFrom = tx.clock.now(),
): Promise<void> {
  await unschedule(tx, landerId, eq(publications.liveFrom, liveFrom));
  await tx.db.insert(publications).values({ landerId, content, author: tx.actor.name, liveFrom });
}

/** The draft is checked once more, since a release may have changed its template. */
export async function publishLander(
  tx: OfficeContext,
  templates: Templates,
  id: number,
  wish: { version: number; at?: string | undefined },
): Promise<LanderRow> {
  const row = await changeLander(tx, await lockLander(tx, id), wish);
  const from = wish.at === undefined ? tx.clock.now() : await readMoment(tx, wish.at);
  requireSound({
    at: from ? wish.at !== undefined && from < tx.clock.now() && 'That moment has passed.' : MOMENT_RULE,
  });
  await addPublication(tx, id, await soundContent(tx, templates, row, row.draft), from);
  return row;
}

/** All of a lander's scheduled versions, or some. Gives how many there were. */
async function unschedule(tx: OfficeContext, landerId: number, which?: SQL): Promise<number> {
  const waiting = and(eq(publications.landerId, landerId), gt(publications.liveFrom, tx.clock.now()));
  const removed = await tx.db
    .delete(publications)
    .where(and(waiting, which))
    .returning({ id: publications.id });
  return removed.length;
}

export async function cancelPublication(
  tx: OfficeContext,
  id: number,
  publication: number,
): Promise<LanderRow> {
  const row = await lockLander(tx, id);
  if ((await unschedule(tx, id, eq(publications.id, publication))) > 0) return row;
  throw new StaffRefusal(409, 'not_scheduled', 'This version is not scheduled any more.');
}

export async function takeOffline(
  tx: OfficeContext,
  id: number,
  edited: { version: number },
): Promise<LanderRow> {
  const row = await changeLander(tx, await lockLander(tx, id), edited);
  await unschedule(tx, id);
  if ((await presentEdited(tx, row)).state === 'live') await addPublication(tx, id, null);
  return row;
}

export async function restoreVersion(
  tx: OfficeContext,
  templates: Templates,
  { id, publication }: { id: number; publication: number },
  wish: { version: number; publish: boolean },
): Promise<LanderRow> {
  const row = await lockLander(tx, id);
  const draft = (await presentEdited(tx, row)).versions.find((one) => one.id === publication)?.content;
  if (!draft) throw notFound();
  if (wish.publish) await addPublication(tx, id, await soundContent(tx, templates, row, draft));
  return changeLander(tx, row, wish, { draft, editor: tx.actor.name });
}
