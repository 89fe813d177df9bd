import type { OrderStatus, PaymentMethod } from '@kindling/shared/contract';
import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '../accounts/tables';
import { identity, moment, reference } from '../base/database';
import { sites } from '../sites/tables';

export const bundles = pgTable(
  'bundles',
  {
    id: identity(),
    siteId: reference()
      .notNull()
      .references(() => sites.id),
    /** The payment country; null is for every country that has no prices of its own. */
    country: text(),
    credits: integer().notNull(),
    /** In minor units, VAT included. */
    amount: integer().notNull(),
    currency: text().notNull(),
    popular: boolean().notNull().default(false),
    /** No longer on sale, and kept for the orders that name it. */
    retired: boolean().notNull().default(false),
  },
  (table) => [unique('bundles_size').on(table.siteId, table.country, table.credits).nullsNotDistinct()],
);

export type BundleRow = typeof bundles.$inferSelect;

/** An order keeps its own copy of what it was priced with. */
export const orders = pgTable(
  'orders',
  {
    id: uuid().primaryKey().defaultRandom(),
    siteId: reference()
      .notNull()
      .references(() => sites.id),
    accountId: reference()
      .notNull()
      .references(() => accounts.id),
    bundleId: reference()
      .notNull()
      .references(() => bundles.id),
    credits: integer().notNull(),
    amount: integer().notNull(),
    currency: text().notNull(),
    code: text(),
    /** What the code took off the bundle's price; `amount` is what is left to pay. */
    discount: integer().notNull().default(0),
    country: text().notNull(),
    /** In hundredths of a percent; null for a country whose rate is not known. */
    vatRate: integer(),
    method: text().$type<PaymentMethod>().notNull(),
    status: text().$type<OrderStatus>().notNull(),
    /** The provider's id of the sale. */
    saleId: text(),
    /** Of the token in the address that a declined buyer returns to. */
    declineTokenHash: text(),
    /** The share of the credits that refunds have undone, whether or not the balance still held it. */
    reversedCredits: integer().notNull().default(0),
    createdAt: moment().notNull(),
    completedAt: moment(),
  },
  (table) => [
    index('orders_by_account').on(table.accountId, table.createdAt),
    index('orders_pending')
      .on(table.createdAt)
      .where(sql`status = 'pending'`),
  ],
);

export type OrderRow = typeof orders.$inferSelect;

/** What a provider says about any movement of money. */
const movement = () => ({
  orderId: uuid()
    .notNull()
    .references(() => orders.id),
  saleId: text().notNull(),
  amount: integer().notNull(),
  currency: text().notNull(),
  createdAt: moment().notNull(),
});

/** Money that went back to the buyer. News of it may come before that of its sale. */
export const reversals = pgTable(
  'reversals',
  {
    id: identity(),
    ...movement(),
    kind: text().$type<'refund' | 'chargeback'>().notNull(),
    transactionId: text().notNull(),
  },
  (table) => [unique('reversals_once').on(table.orderId, table.transactionId)],
);

/** Money that bought nothing, for staff to refund: a wrong amount, a second payment, or an erased buyer. */
export const strayPayments = pgTable('stray_payments', movement(), (table) => [
  primaryKey({ columns: [table.orderId, table.saleId] }),
]);
