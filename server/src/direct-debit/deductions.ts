import { and, eq, ne } from 'drizzle-orm';
import { only } from '../base/database';
import type { Services } from '../base/services';
import type { Reversal } from '../payments/provider';
import { withOrderLocked } from '../payments/reversals';
import { settleReversal } from '../payments/settlement';
import { refunds, reversals, type OrderRow, type RefundRow } from '../payments/tables';
import { totalOf } from './pain-008';
import { EURO } from './sepa';
import { debits, type DebitRow } from './tables';

/** A refund that is paid by not collecting its amount. */
export function uncollected(reference: string, { id, amount, paidAmount }: RefundRow): Reversal {
  return {
    kind: 'refund',
    saleId: reference,
    transactionId: `uncollected-${id}`,
    amount: amount - paidAmount,
    currency: EURO,
    refundId: id,
  };
}

/** Takes an order's refunds off its debit, unless that has gone to the bank. Gives the debit as it is then. */
export function deductRefunds(ctx: Services, given: OrderRow): Promise<DebitRow> {
  return withOrderLocked(ctx, given, async (tx, order) => {
    const { db } = tx;
    const debit = only(await db.select().from(debits).where(eq(debits.orderId, order.id)).for('update'));
    if (debit.status !== 'due') return debit;

    const open = await db
      .select()
      .from(refunds)
      .where(and(eq(refunds.orderId, order.id), ne(refunds.status, 'paid')));
    for (const refund of open) await settleReversal(tx, order, uncollected(debit.reference, refund));
    const reversed = await db.select().from(reversals).where(eq(reversals.orderId, order.id));
    const amount = Math.max(0, order.amount - totalOf(reversed));
    return only(
      await db
        .update(debits)
        .set({ amount, status: amount > 0 ? 'due' : 'cancelled' })
        .where(eq(debits.id, debit.id))
        .returning(),
    );
  });
}
