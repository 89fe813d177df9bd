import { and, eq, exists, max } from 'drizzle-orm';
import { loadMember } from '../accounts/member';
import { postBackRefunds, postBackSale } from '../affiliates/events';
import { only, takeTurn, type Db } from '../base/database';
import { announce } from '../base/events';
import type { Services } from '../base/services';
import { grantCredits } from '../credits/ledger';
import { creditsEarned } from '../discounts/redeem';
import { profiles } from '../members/tables';
import { receiptMail } from '../transactions/mails';
import type { Reversal, Sale } from './provider';
import { applyReversals, payOffRefunds, withOrderLocked } from './reversals';
import { forgetCard, saveCard } from './saved-cards';
import { keepForStaff, resolveStray } from './strays';
import { orders, reversals, type OrderRow, type StrayReason } from './tables';

async function updatePremium(tx: Services, accountId: number): Promise<void> {
  const completed = and(eq(orders.accountId, accountId), eq(orders.status, 'completed'));
  const premium = exists(tx.db.select({ id: orders.id }).from(orders).where(completed));
  await tx.db.update(profiles).set({ premium }).where(eq(profiles.id, accountId));
  await announce(tx, accountId, { type: 'account' });
}

async function misfitOf(tx: Services, order: OrderRow, sale: Sale): Promise<StrayReason | undefined> {
  if (order.completedAt) return 'paid_twice';
  if (sale.currency !== order.currency) return 'wrong_currency';
  if (sale.amount !== order.amount) return 'wrong_amount';
  const { profile } = await loadMember(tx.db, order.accountId);
  return profile.status === 'erased' ? 'erased_account' : undefined;
}

/** A sequence would skip the number of a sale that is rolled back, so a site's sales take turns. */
async function nextReceiptNumber(db: Db, siteId: number): Promise<number> {
  await takeTurn(db, `receipts ${siteId}`);
  const { last } = only(
    await db
      .select({ last: max(orders.receiptNumber) })
      .from(orders)
      .where(eq(orders.siteId, siteId)),
  );
  return (last ?? 0) + 1;
}

/** Completes an order once, however late or often its sale is reported, also if it failed or was cancelled. */
export function settleSale(ctx: Services, reported: OrderRow, sale: Sale): Promise<void> {
  const { saleId, transactionId, card } = sale;
  return withOrderLocked(ctx, reported, async (tx, order) => {
    if (order.saleId === saleId) {
      // A postback tells more than the status request that may have come before it.
      if (transactionId) await tx.db.update(orders).set({ transactionId }).where(eq(orders.id, order.id));
      return;
    }
    const misfit = await misfitOf(tx, order, sale);
    if (misfit) return keepForStaff(tx, order, sale, misfit);

    const credits = await creditsEarned(tx.db, order);
    const receiptNumber = await nextReceiptNumber(tx.db, order.siteId);
    await tx.db
      .update(orders)
      .set({
        status: 'completed',
        credits,
        saleId,
        transactionId,
        receiptNumber,
        completedAt: tx.clock.now(),
      })
      .where(eq(orders.id, order.id));
    await grantCredits(tx, order.accountId, credits, { reason: 'order', id: order.id });
    await tx.jobs.enqueue(tx.db, receiptMail, { order: order.id });
    if (card) await saveCard(tx, order.accountId, card);
    await applyReversals(tx, { ...order, credits }, saleId);
    await postBackSale(tx, order, saleId);
    await updatePremium(tx, order.accountId);
  });
}

/** A bank may charge back in the card's currency. That undoes the sale all the same. */
function inOrderCurrency({ saleId, amount, currency }: OrderRow, reversal: Reversal): Reversal {
  const converted =
    reversal.kind === 'chargeback' && reversal.saleId === saleId && reversal.currency !== currency;
  return converted ? { ...reversal, amount, currency } : reversal;
}

/** Notes a refund or chargeback once. It takes effect now, or else when its sale is reported. */
export function settleReversal(ctx: Services, reported: OrderRow, news: Reversal): Promise<void> {
  return withOrderLocked(ctx, reported, async (tx, order) => {
    const reversal = inOrderCurrency(order, news);
    const { kind, saleId, transactionId, amount, currency } = reversal;
    // Nothing is left to refund, so this is the same money under another id.
    if (kind === 'refund' && order.status === 'refunded' && order.saleId === saleId) return;
    const [noted] = await tx.db
      .insert(reversals)
      .values({ orderId: order.id, kind, saleId, transactionId, amount, currency, createdAt: tx.clock.now() })
      .onConflictDoNothing()
      .returning({ id: reversals.id });
    if (!noted) return;
    if (order.saleId !== saleId) return resolveStray(tx, order, saleId);
    if (currency !== order.currency) return;

    if (kind === 'chargeback') await forgetCard(tx, order.accountId);
    await payOffRefunds(tx, order, reversal);
    await applyReversals(tx, order, saleId);
    await postBackRefunds(tx, order, saleId, noted.id);
    await updatePremium(tx, order.accountId);
  });
}
