import { and, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { toDecimal } from '../payments/money';
import { orders, reversals } from '../payments/tables';

/** For the audit log and for sentences to staff. */
export function inFigures(amount: number, currency: string): string {
  return `${currency} ${toDecimal(amount)}`;
}

/** The VAT within an amount, at its order's rate. Null where that rate is not known. */
export function vatIn(amount: SQLWrapper): SQL<number | null> {
  return sql`round(${amount}::numeric * ${orders.vatRate} / (10000 + ${orders.vatRate}))::int`;
}

export function total(amount: SQLWrapper, only: SQL = sql`true`): SQL<number> {
  return sql`coalesce(sum(${amount}) filter (where ${only}), 0)`.mapWith(Number);
}

/** Joins an order to the money that went back from its own sale, and not from a stray payment. */
export const OF_ITS_SALE = and(
  eq(reversals.orderId, orders.id),
  eq(reversals.saleId, orders.saleId),
  eq(reversals.currency, orders.currency),
);
