import type { DiscountCode, PaymentMethod } from '@kindling/shared/contract';
import { sql } from 'drizzle-orm';
import { check, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { accounts } from '../accounts/tables';
import { identity, moment, reference } from '../base/database';
import { sites } from '../sites/tables';

/** Every code but the two that follow from the time of sign-up. */
export const discountCodes = pgTable(
  'discount_codes',
  {
    id: identity(),
    siteId: reference()
      .notNull()
      .references(() => sites.id),
    /** In upper case. */
    code: text().notNull(),
    /** The payment country; null is any. */
    country: text(),
    /** Null is anyone. */
    accountId: reference().references(() => accounts.id),
    /** Why the server gave it out. A member gets one for each occasion. */
    occasion: text().$type<'staying'>(),
    percentage: integer().notNull(),
    /** In minor units of `currency`, before the discount. */
    minimum: integer().notNull().default(0),
    currency: text().notNull(),
    status: text().$type<DiscountCode['status']>().notNull().default('active'),
    validity: text().$type<DiscountCode['validity']>().notNull(),
    /** Empty is any. */
    paymentMethods: text().array().$type<PaymentMethod[]>().notNull().default([]),
    expiresAt: moment().notNull(),
    version: integer().notNull().default(0),
    createdAt: moment().notNull(),
  },
  (table) => [
    unique('discount_codes_code').on(table.siteId, table.code),
    unique('discount_codes_occasion').on(table.accountId, table.occasion),
    check('discount_codes_percentage', sql`percentage between 1 and 100`),
  ],
);

export type DiscountCodeRow = typeof discountCodes.$inferSelect;
