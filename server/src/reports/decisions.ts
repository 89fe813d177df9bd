import { and, eq } from 'drizzle-orm';
import { inTransaction } from '../base/database';
import { notFound, StaffRefusal } from '../base/refusal';
import type { SiteServices } from '../http/context';
import { about, hideItem, itemOf, lockItem, unhideItem } from './item';
import { reports, type Decision } from './tables';

const isOpen = eq(reports.status, 'open');

/** Closes a report, with all other open ones on its item. An upheld photo or message is hidden. */
export function decideReport(ctx: SiteServices, id: number, decision: Decision): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { db } = tx;
    const thisOne = and(eq(reports.id, id), eq(reports.siteId, tx.site.id));
    const [found] = await db.select().from(reports).where(thisOne);
    if (!found) throw notFound();
    const item = itemOf(found);
    if (item) await lockItem(db, item);

    const outcome = { status: decision, decidedAt: tx.clock.now() };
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

    // From here on, a sanction says whether the profile shows.
    if (item.kind === 'profile') return unhideItem(tx, item);
    if (decision === 'upheld') return hideItem(tx, item);
    // Dismissing a later report must not undo an earlier verdict.
    const wasUpheld = (await db.$count(reports, and(about(item), eq(reports.status, 'upheld')))) > 0;
    if (decision === 'cleared' || !wasUpheld) await unhideItem(tx, item);
  });
}
