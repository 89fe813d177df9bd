import type { OrderStatus, PaymentMethod, ProviderName } from '@kindling/shared/contract';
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
    /** The id by which Verotel refunds the sale. */
    transactionId: text(),
    /** The provider's id of the checkout, which PayPal gives before there is a sale. */
    checkoutId: text(),
    /** The buyer chose to pay in one click. */
    savedCard: boolean().notNull().default(false),
    /** When the provider was last asked whether the order was paid after it had been closed. */
    checkedAt: moment(),
    /** Of the key in the addresses that the buyer passes on the way to and from the provider. */
    declineTokenHash: text(),
    /** The share of the credits that refunds have undone, whether or not the balance still held it. */
    reversedCredits: integer().notNull().default(0),
    /** The release of `mf-payments` that the buyer ran. */
    release: text(),
    createdAt: moment().notNull(),
    completedAt: moment(),
    /** Counts the site's paid orders from 1, without a gap. */
    receiptNumber: integer(),
  },
  (table) => [
    index('orders_by_account').on(table.accountId, table.createdAt),
    index('orders_unpaid')
      .on(table.status, table.createdAt)
      .where(sql`completed_at is null`),
    index('orders_by_site').on(table.siteId, table.createdAt),
    index('orders_by_payment').on(table.siteId, table.completedAt),
    unique('orders_receipt_once').on(table.siteId, table.receiptNumber),
    index('orders_by_code').on(table.siteId, table.code),
    index('orders_by_sale').on(table.saleId),
    index('orders_by_checkout').on(table.checkoutId),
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
export type ReversalRow = typeof reversals.$inferSelect;

/** Money that was promised back. Its credits went when it was made; reversals pay it off. */
export const refunds = pgTable(
  'refunds',
  {
    id: identity(),
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    /** In the order's currency. */
    amount: integer().notNull(),
    paidAmount: integer().notNull().default(0),
    /** Part of the order's `reversedCredits`; the ledger says how many the balance still held. */
    credits: integer().notNull(),
    cause: text().$type<'withdrawal' | 'staff'>().notNull(),
    /** `pending` is with the provider, and `manual` a task for staff. To a member, both are pending. */
    status: text().$type<'pending' | 'manual' | 'paid'>().notNull(),
    /** Why it is a task for staff. */
    note: text(),
    createdAt: moment().notNull(),
    paidAt: moment(),
  },
  (table) => [index('refunds_by_order').on(table.orderId)],
);

export type RefundRow = typeof refunds.$inferSelect;

export type StrayReason = 'wrong_amount' | 'wrong_currency' | 'paid_twice' | 'erased_account';

/** Money that bought nothing, for staff to refund at the provider. News of that refund resolves it. */
export const strayPayments = pgTable(
  'stray_payments',
  { ...movement(), reason: text().$type<StrayReason>().notNull(), resolvedAt: moment() },
  (table) => [primaryKey({ columns: [table.orderId, table.saleId] })],
);

export type NoticeFault = 'bad_signature' | 'unknown_order';

/** Postbacks and webhooks that were not believed, counted for staff. A repeat opens a resolved one again. */
export const refusedNotices = pgTable(
  'refused_notices',
  {
    id: identity(),
    provider: text().$type<ProviderName>().notNull(),
    fault: text().$type<NoticeFault>().notNull(),
    /** Null if neither the order nor the host named a site. */
    siteId: reference().references(() => sites.id),
    orderId: uuid().references(() => orders.id),
    count: integer().notNull().default(1),
    createdAt: moment().notNull(),
    lastAt: moment().notNull(),
    resolvedAt: moment(),
  },
  (table) => [
    unique('refused_notices_once')
      .on(table.provider, table.fault, table.siteId, table.orderId)
      .nullsNotDistinct(),
  ],
);

/** The token of a member's last card payment, with which Verotel takes one more. */
export const savedCards = pgTable('saved_cards', {
  accountId: reference()
    .primaryKey()
    .references(() => accounts.id),
  sealedToken: text().notNull(),
  brand: text(),
  lastDigits: text(),
  expiresAt: moment().notNull(),
});

/** A site's own account at a provider. */
export const providerKeys = pgTable(
  'provider_keys',
  {
    siteId: reference()
      .notNull()
      .references(() => sites.id),
    provider: text().$type<ProviderName>().notNull(),
    /** The keys as JSON; null once they are removed, so that the version lives on. */
    sealed: text(),
    version: integer().notNull(),
    updatedAt: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.siteId, table.provider] })],
);
