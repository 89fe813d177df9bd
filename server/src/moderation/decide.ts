import type { Measure } from '@kindling/shared/contract';
import { and, eq } from 'drizzle-orm';
import { announce } from '../base/events';
import { notFound, StaffRefusal } from '../base/refusal';
import type { SiteServices } from '../http/context';
import { profiles } from '../members/tables';
import type { OfficeContext } from '../office/access';
import { photos, type PhotoRow } from '../photos/tables';
import { decideReport } from '../reports/decisions';
import { hideItem, itemOf } from '../reports/item';
import { reports, type ReportRow } from '../reports/tables';
import { isRemoved } from './content';
import { noticeMail } from './mails';
import { impose, lockProfile } from './sanction';

export async function findReport({ db, site }: SiteServices, id: number): Promise<ReportRow> {
  const [found] = await db
    .select()
    .from(reports)
    .where(and(eq(reports.id, id), eq(reports.siteId, site.id)));
  if (!found) throw notFound();
  return found;
}

export async function findPhoto({ db, site }: SiteServices, id: number): Promise<PhotoRow> {
  const [found] = await db
    .select({ photo: photos })
    .from(photos)
    .innerJoin(profiles, eq(profiles.id, photos.profileId))
    .where(and(eq(photos.id, id), eq(profiles.siteId, site.id)));
  if (!found) throw new StaffRefusal(404, 'not_found', 'This photo is gone. Its owner may have deleted it.');
  return found.photo;
}

/** Of two moderators who decide at once, the second is refused by `decideReport`. */
export async function decideCase(tx: OfficeContext, id: number, measure: Measure | null): Promise<void> {
  const report = await findReport(tx, id);
  const item = itemOf(report);
  const owner = report.profileId === null ? undefined : await lockProfile(tx, report.profileId);
  await decideReport(tx, id, measure ? 'upheld' : 'cleared');

  if (!measure) {
    tx.audit.details = 'Dismissed.';
    if (owner && item && (await isRemoved(tx, owner.id, item))) await hideItem(tx, item);
  } else if (!owner) {
    throw new StaffRefusal(409, 'member_unknown', 'First say which member this notice is about.');
  } else if (owner.status === 'erased' || (owner.status === 'banned' && measure.kind === 'ban')) {
    tx.audit.details = `Upheld; the member is ${owner.status} already.`;
  } else {
    const reported = item && item.kind !== 'profile' ? [{ kind: item.kind, id: item.id }] : [];
    await impose(tx, owner, { ...measure, remove: [...reported, ...measure.remove] }, id);
  }
  if (report.source === 'notice') await tx.jobs.enqueue(tx.db, noticeMail, { report: id, about: 'outcome' });
}

export async function decidePhoto(
  tx: OfficeContext,
  id: number,
  { measure, version }: { measure: Measure | null; version: string },
): Promise<void> {
  const owner = await lockProfile(tx, (await findPhoto(tx, id)).profileId);
  const { review, blurredKey } = await findPhoto(tx, id);
  if (review !== 'due' && review !== 'waiting') {
    throw new StaffRefusal(409, 'already_decided', 'This photo is decided already.');
  }
  if (blurredKey !== version) {
    throw new StaffRefusal(409, 'photo_changed', 'This photo changed after you opened it. Look at it again.');
  }
  if (measure) return impose(tx, owner, { ...measure, remove: [{ kind: 'photo', id }, ...measure.remove] });

  await tx.db.update(photos).set({ review: null }).where(eq(photos.id, id));
  tx.audit.details = 'Approved.';
  if (review === 'waiting') await announce(tx, owner.id, { type: 'account' });
}
