import { eq } from 'drizzle-orm';
import { spendCredits } from '../credits/ledger';
import { ledger } from '../credits/tables';
import type { PersonalData } from '../http/domain';
import { presentOrder } from './presenter';
import { forgetCard, savedCardOf } from './saved-cards';
import { orders, refunds, refusedNotices, reversals, savedCards, strayPayments } from './tables';

/** Bookkeeping needs the rest, so erasing only forgets the card and writes off the balance. */
export const paymentData: PersonalData = {
  tables: [orders, reversals, refunds, strayPayments, refusedNotices, savedCards, ledger],
  async export(ctx) {
    const { db, member } = ctx;
    const placed = await db
      .select()
      .from(orders)
      .where(eq(orders.accountId, member.id))
      .orderBy(orders.createdAt);
    const { kind, amount, currency, createdAt } = reversals;
    const paidBack = await db
      .select({ order: orders.id, kind, amount, currency, createdAt })
      .from(reversals)
      .innerJoin(orders, eq(orders.id, reversals.orderId))
      .where(eq(orders.accountId, member.id));
    const promised = await db
      .select({
        order: orders.id,
        amount: refunds.amount,
        createdAt: refunds.createdAt,
        paidAt: refunds.paidAt,
      })
      .from(refunds)
      .innerJoin(orders, eq(orders.id, refunds.orderId))
      .where(eq(orders.accountId, member.id));
    const card = await savedCardOf(ctx, member.id);
    const credits = await db
      .select({ amount: ledger.amount, reason: ledger.reason, createdAt: ledger.createdAt })
      .from(ledger)
      .where(eq(ledger.accountId, member.id))
      .orderBy(ledger.id);
    const shown = placed.map((order) => ({ ...presentOrder(order), country: order.country }));
    return {
      documents: {
        orders: shown,
        refunds: paidBack,
        credits,
        ...(promised.length > 0 && { 'refund-requests': promised }),
        ...(card && { 'saved-card': card }),
      },
    };
  },
  async erase(tx) {
    const { id, account } = tx.member;
    await forgetCard(tx, id);
    if (account.credits > 0) await spendCredits(tx, id, account.credits, { reason: 'erasure', id });
  },
};
