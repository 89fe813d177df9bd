import { and, eq, ne, sum } from 'drizzle-orm';
import { only, type Db } from '../base/database';
import { announce } from '../base/events';
import { Refusal } from '../base/refusal';
import type { Services } from '../base/services';
import { payRefund } from './refund-jobs';
import { takeBackCredits, withOrderLocked } from './reversals';
import { settleReversal } from './settlement';
import { orders, refunds, reversals, type OrderRow, type RefundRow } from './tables';

/** What has been promised back and not paid yet: the order's "refund pending". */
export async function amountOwed(db: Db, order: Pick<OrderRow, 'id'>): Promise<number> {
  const open = await db
    .select()
    .from(refunds)
    .where(and(eq(refunds.orderId, order.id), ne(refunds.status, 'paid')));
  return open.reduce((total, refund) => total + refund.amount - refund.paidAmount, 0);
}

/** What is left of an order's amount after all that has been paid back or promised. */
export async function refundableAmount(db: Db, order: OrderRow): Promise<number> {
  if (order.status !== 'completed' || !order.saleId) return 0;
  const { returned } = only(
    await db
      .select({ returned: sum(reversals.amount) })
      .from(reversals)
      .where(and(eq(reversals.orderId, order.id), eq(reversals.saleId, order.saleId))),
  );
  return Math.max(0, order.amount - Number(returned) - (await amountOwed(db, order)));
}

/**
 * Promises money back, and takes its credits now, as far as the balance allows. A job asks the provider
 * to pay, or leaves that to staff. Refuses more money than `refundableAmount`.
 */
export function requestRefund(
  ctx: Services,
  given: OrderRow,
  { amount, credits: wanted, cause }: Pick<RefundRow, 'amount' | 'credits' | 'cause'>,
): Promise<RefundRow> {
  return withOrderLocked(ctx, given, async (tx, order) => {
    if (amount <= 0 || wanted < 0 || amount > (await refundableAmount(tx.db, order))) {
      throw new Refusal(409, 'not_refundable');
    }
    const credits = Math.min(wanted, order.credits - order.reversedCredits);
    const refund = only(
      await tx.db
        .insert(refunds)
        .values({ orderId: order.id, amount, credits, cause, status: 'pending', createdAt: tx.clock.now() })
        .returning(),
    );
    await tx.db
      .update(orders)
      .set({ reversedCredits: order.reversedCredits + credits })
      .where(eq(orders.id, order.id));
    await takeBackCredits(tx, order, credits, { reason: 'refund', id: refund.id });
    await tx.jobs.enqueue(tx.db, payRefund, { refund: refund.id });
    await announce(tx, order.accountId, { type: 'account' });
    return refund;
  });
}

/** Closes a refund that staff paid by bank transfer. One paid at a provider is closed by that provider's news. */
export function settleRefundByHand(ctx: Services, given: OrderRow, refundId: number): Promise<void> {
  return withOrderLocked(ctx, given, async (tx, order) => {
    const [refund] = await tx.db
      .select()
      .from(refunds)
      .where(and(eq(refunds.id, refundId), eq(refunds.orderId, order.id), ne(refunds.status, 'paid')));
    if (!refund || !order.saleId) return;
    await settleReversal(tx, order, {
      kind: 'refund',
      saleId: order.saleId,
      transactionId: `by-hand-${refund.id}`,
      amount: refund.amount - refund.paidAmount,
      currency: order.currency,
      refundId,
    });
  });
}
