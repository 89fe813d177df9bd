import { eq } from 'drizzle-orm';
import { spendCredits } from '../credits/ledger';
import { ledger } from '../credits/tables';
import type { PersonalData } from '../http/domain';
import { presentOrder } from './presenter';
import { orders, reversals, strayPayments } from './tables';

/** Bookkeeping needs all of it, so erasing only writes off the balance. */
export const paymentData: PersonalData = {
  tables: [orders, reversals, strayPayments, ledger],
  async export({ db, member }) {
    const placed = await db
      .select()
      .from(orders)
      .where(eq(orders.accountId, member.id))
      .orderBy(orders.createdAt);
    const { kind, amount, currency, createdAt } = reversals;
    const refunds = await db
      .select({ order: orders.id, kind, amount, currency, createdAt })
      .from(reversals)
      .innerJoin(orders, eq(orders.id, reversals.orderId))
      .where(eq(orders.accountId, member.id));
    const credits = await db
      .select({ amount: ledger.amount, reason: ledger.reason, createdAt: ledger.createdAt })
      .from(ledger)
      .where(eq(ledger.accountId, member.id))
      .orderBy(ledger.id);
    const shown = placed.map((order) => ({ ...presentOrder(order), country: order.country }));
    return { documents: { orders: shown, refunds, credits } };
  },
  async erase(tx) {
    const { id, account } = tx.member;
    if (account.credits > 0) await spendCredits(tx, id, account.credits, { reason: 'erasure', id });
  },
};
