import type { OrderStatus } from '@kindling/shared/contract';
import { and, eq, exists } from 'drizzle-orm';
import { loadMember, lockMember } from '../accounts/member';
import { inTransaction, only } from '../base/database';
import { announce } from '../base/events';
import type { Services } from '../base/services';
import { grantCredits, spendCredits } from '../credits/ledger';
import { creditsEarned } from '../discounts/redeem';
import { profiles } from '../members/tables';
import type { Reversal, Sale } from './provider';
import { orders, reversals, strayPayments, type OrderRow } from './tables';

/** Makes all news about a member's orders take turns, and gives `work` the order as it is by then. */
function withOrderLocked(
  ctx: Services,
  { id, accountId }: OrderRow,
  work: (tx: Services, order: OrderRow) => Promise<void>,
): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    await lockMember(tx.db, accountId);
    await work(tx, only(await tx.db.select().from(orders).where(eq(orders.id, id))));
  });
}

/** Brings a paid order's status and credits in line with the reversals of its sale. */
async function applyReversals(tx: Services, order: OrderRow, saleId: string): Promise<void> {
  const known = await tx.db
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
  const latest = known.at(-1);
  if (!latest) return;

  const refunded = known.reduce((sum, reversal) => sum + reversal.amount, 0);
  let status: OrderStatus = refunded >= order.amount ? 'refunded' : 'completed';
  if (known.some((reversal) => reversal.kind === 'chargeback')) status = 'charged_back';
  // The share is of all refunds together, so that roundings do not add up.
  const reversedCredits =
    status === 'completed' ? Math.floor((order.credits * refunded) / order.amount) : order.credits;
  await tx.db.update(orders).set({ status, reversedCredits }).where(eq(orders.id, order.id));

  const { account } = await loadMember(tx.db, order.accountId);
  const taken = Math.min(reversedCredits - order.reversedCredits, account.credits);
  if (taken > 0) await spendCredits(tx, account.id, taken, { reason: 'reversal', id: latest.id });
}

async function updatePremium(tx: Services, accountId: number): Promise<void> {
  const completed = and(eq(orders.accountId, accountId), eq(orders.status, 'completed'));
  const premium = exists(tx.db.select({ id: orders.id }).from(orders).where(completed));
  await tx.db.update(profiles).set({ premium }).where(eq(profiles.id, accountId));
  await announce(tx, accountId, { type: 'account' });
}

async function keepForStaff(tx: Services, order: OrderRow, sale: Sale): Promise<void> {
  await tx.db
    .insert(strayPayments)
    .values({ ...sale, orderId: order.id, createdAt: tx.clock.now() })
    .onConflictDoNothing();
  tx.log.warn(
    { order: order.id, sale: sale.saleId },
    'A payment does not fit its order, and must be refunded.',
  );
}

/** Completes an order once, however late or often its sale is reported, also if it failed or was cancelled. */
export function settleSale(ctx: Services, reported: OrderRow, sale: Sale): Promise<void> {
  const { saleId, amount, currency } = sale;
  return withOrderLocked(ctx, reported, async (tx, order) => {
    if (order.saleId === saleId) return;
    const isErased = (await loadMember(tx.db, order.accountId)).profile.status === 'erased';
    if (isErased || order.completedAt || amount !== order.amount || currency !== order.currency) {
      return keepForStaff(tx, order, sale);
    }
    const credits = await creditsEarned(tx.db, order);
    await tx.db
      .update(orders)
      .set({ status: 'completed', credits, saleId, completedAt: tx.clock.now() })
      .where(eq(orders.id, order.id));
    await grantCredits(tx, order.accountId, credits, { reason: 'order', id: order.id });
    await applyReversals(tx, { ...order, credits }, saleId);
    await updatePremium(tx, order.accountId);
  });
}

/** Notes a refund or chargeback once. It takes effect now, or else when its sale is reported. */
export function settleReversal(ctx: Services, reported: OrderRow, reversal: Reversal): Promise<void> {
  return withOrderLocked(ctx, reported, async (tx, order) => {
    const noted = await tx.db
      .insert(reversals)
      .values({ ...reversal, orderId: order.id, createdAt: tx.clock.now() })
      .onConflictDoNothing()
      .returning({ id: reversals.id });
    if (noted.length === 0 || order.saleId !== reversal.saleId) return;
    await applyReversals(tx, order, reversal.saleId);
    await updatePremium(tx, order.accountId);
  });
}
