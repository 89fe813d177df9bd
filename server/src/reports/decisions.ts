import { and, desc, eq } from 'drizzle-orm';
import { inTransaction } from '../base/database';
import { notFound, StaffRefusal } from '../base/refusal';
import type { SiteServices } from '../http/context';
import { about, hideItem, lockItem, unhideItem } from './item';
import { reports, type Decision, type ReportRow } from './tables';

const isOpen = eq(reports.status, 'open');

/** The urgent ones first, and then the oldest. */
export function openReports({ db, site }: SiteServices, limit: number): Promise<ReportRow[]> {
  return db
    .select()
    .from(reports)
    .where(and(eq(reports.siteId, site.id), isOpen))
    .orderBy(desc(reports.urgent), reports.id)
    .limit(limit);
}

/** Closes a report, with all other open ones on its item. An upheld item is hidden; any other shows again. */
export function decideReport(ctx: SiteServices, id: number, decision: Decision, note = ''): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { db } = tx;
    const thisOne = and(eq(reports.id, id), eq(reports.siteId, tx.site.id));
    const [found] = await db.select().from(reports).where(thisOne);
    if (!found) throw notFound();
    const item = found.itemKind && found.itemId ? { kind: found.itemKind, id: found.itemId } : undefined;
    if (item) await lockItem(db, item);

    const outcome = { status: decision, decidedAt: tx.clock.now(), decisionNote: note };
    const closed = await db
      .update(reports)
      .set(outcome)
      .where(and(thisOne, isOpen))
      .returning({ id: reports.id });
    if (closed.length === 0) throw new StaffRefusal(409, 'already_decided', 'This report is closed already.');
    if (!item) return;
    await db
      .update(reports)
      .set(outcome)
      .where(and(about(item), isOpen));

    if (decision === 'upheld') return hideItem(tx, item);
    // Dismissing a later report must not undo an earlier verdict.
    const wasUpheld = (await db.$count(reports, and(about(item), eq(reports.status, 'upheld')))) > 0;
    if (decision === 'cleared' || !wasUpheld) await unhideItem(tx, item);
  });
}
