import type { OrderStatus, PaymentMethod } from '@kindling/shared/contract';
import { boolean, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '../accounts/tables';
import { identity, moment, reference } from '../base/database';
import { sites } from '../sites/tables';

export const bundles = pgTable('bundles', {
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
});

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
    country: text().notNull(),
    method: text().$type<PaymentMethod>().notNull(),
    status: text().$type<OrderStatus>().notNull(),
    /** The provider's id of the sale. */
    saleId: text(),
    createdAt: moment().notNull(),
    completedAt: moment(),
  },
  (table) => [index('orders_by_account').on(table.accountId, table.createdAt)],
);
