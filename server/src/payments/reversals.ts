import type { OrderStatus } from '@kindling/shared/contract';
import { and, eq, ne } from 'drizzle-orm';
import { loadMember, lockMember } from '../accounts/member';
import { inTransaction, only } from '../base/database';
import type { Services } from '../base/services';
import { spendCredits, type Cause } from '../credits/ledger';
import type { Reversal } from './provider';
import { orders, refunds, reversals, type OrderRow, type ReversalRow } from './tables';

const total = (amounts: number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);

/** Makes all news about a member's orders take turns, and gives `work` the order as it is by then. */
export function withOrderLocked<T>(
  ctx: Services,
  { id, accountId }: OrderRow,
  work: (tx: Services, order: OrderRow) => Promise<T>,
): Promise<T> {
  return inTransaction(ctx, async (tx) => {
    await lockMember(tx.db, accountId);
    return work(tx, only(await tx.db.select().from(orders).where(eq(orders.id, id))));
  });
}

/** As far as the balance allows. */
export async function takeBackCredits(
  tx: Services,
  order: OrderRow,
  credits: number,
  cause: Cause,
): Promise<void> {
  const { account } = await loadMember(tx.db, order.accountId);
  const taken = Math.min(credits, account.credits);
  if (taken > 0) await spendCredits(tx, account.id, taken, cause);
}

/**
 * Counts returned money towards the refunds that were promised: first the one that it names,
 * then one of the same amount, then the oldest. Money that was charged back is not paid again either.
 */
export async function payOffRefunds(tx: Services, order: OrderRow, reversal: Reversal): Promise<void> {
  const open = await tx.db
    .select()
    .from(refunds)
    .where(and(eq(refunds.orderId, order.id), ne(refunds.status, 'paid')))
    .orderBy(refunds.id);
  const meant =
    open.find(({ id }) => id === reversal.refundId) ??
    open.find(({ amount, paidAmount }) => amount - paidAmount === reversal.amount);

  let left = reversal.amount;
  for (const refund of meant ? [meant, ...open.filter((other) => other !== meant)] : open) {
    const paidAmount = Math.min(refund.amount, refund.paidAmount + left);
    left -= paidAmount - refund.paidAmount;
    const closing = paidAmount === refund.amount && { status: 'paid' as const, paidAt: tx.clock.now() };
    await tx.db
      .update(refunds)
      .set({ paidAmount, ...closing })
      .where(eq(refunds.id, refund.id));
  }
}

/** What went back of one sale in the order's own currency, oldest first. */
export function reversalsOf(tx: Services, order: OrderRow, saleId: string): Promise<ReversalRow[]> {
  return tx.db
    .select()
    .from(reversals)
    .where(
      and(
        eq(reversals.orderId, order.id),
        eq(reversals.saleId, saleId),
        eq(reversals.currency, order.currency),
      ),
    )
    .orderBy(reversals.id);
}

/** Brings a paid order's status and credits in line with the reversals of its sale. */
export async function applyReversals(tx: Services, order: OrderRow, saleId: string): Promise<void> {
  const known = await reversalsOf(tx, order, saleId);
  const latest = known.at(-1);
  if (!latest) return;

  const returned = total(known.map(({ amount }) => amount));
  let status: OrderStatus = returned >= order.amount ? 'refunded' : 'completed';
  if (known.some((reversal) => reversal.kind === 'chargeback')) status = 'charged_back';

  // A promised refund took its credits already. The rest counts together, so that roundings do not add up.
  const promised = await tx.db.select().from(refunds).where(eq(refunds.orderId, order.id));
  const unasked = returned - total(promised.map(({ paidAmount }) => paidAmount));
  const share =
    total(promised.map(({ credits }) => credits)) + Math.floor((order.credits * unasked) / order.amount);
  const reversedCredits = status === 'completed' ? Math.min(share, order.credits) : order.credits;
  await tx.db.update(orders).set({ status, reversedCredits }).where(eq(orders.id, order.id));
  await takeBackCredits(tx, order, reversedCredits - order.reversedCredits, {
    reason: 'reversal',
    id: latest.id,
  });
}
