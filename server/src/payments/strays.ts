import type { ProviderName } from '@kindling/shared/contract';
import { and, eq, isNull, sql, sum } from 'drizzle-orm';
import { only } from '../base/database';
import type { Services } from '../base/services';
import type { Sale } from './provider';
import {
  refusedNotices,
  reversals,
  strayPayments,
  type NoticeFault,
  type OrderRow,
  type StrayReason,
} from './tables';

/** A stray payment needs no more care once all of it has gone back. */
export async function resolveStray(tx: Services, order: OrderRow, saleId: string): Promise<void> {
  const { returned } = only(
    await tx.db
      .select({ returned: sum(reversals.amount) })
      .from(reversals)
      .where(and(eq(reversals.orderId, order.id), eq(reversals.saleId, saleId))),
  );
  if (returned === null) return;
  await tx.db
    .update(strayPayments)
    .set({ resolvedAt: tx.clock.now() })
    .where(
      and(
        eq(strayPayments.orderId, order.id),
        eq(strayPayments.saleId, saleId),
        isNull(strayPayments.resolvedAt),
        sql`${strayPayments.amount} <= ${Number(returned)}`,
      ),
    );
}

export async function keepForStaff(
  tx: Services,
  order: OrderRow,
  { saleId, amount, currency }: Sale,
  reason: StrayReason,
): Promise<void> {
  const kept = await tx.db
    .insert(strayPayments)
    .values({ orderId: order.id, saleId, amount, currency, reason, createdAt: tx.clock.now() })
    .onConflictDoNothing()
    .returning();
  if (kept.length === 0) return;
  await resolveStray(tx, order, saleId);
  tx.log.warn({ order: order.id, sale: saleId, reason }, 'A payment bought nothing, and must be refunded.');
}

/** Anyone can send a notice, so nothing of it is kept, and repeats only count up. */
export async function noteRefusedNotice(
  { db, clock }: Services,
  notice: { provider: ProviderName; fault: NoticeFault; siteId?: number; orderId?: string },
): Promise<void> {
  const { provider, fault, siteId, orderId, count } = refusedNotices;
  await db
    .insert(refusedNotices)
    .values({ ...notice, createdAt: clock.now(), lastAt: clock.now() })
    .onConflictDoUpdate({
      target: [provider, fault, siteId, orderId],
      set: { count: sql`${count} + 1`, lastAt: clock.now(), resolvedAt: null },
    });
}
