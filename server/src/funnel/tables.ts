import type { SpendKind } from '@kindling/shared/contract';
import { sql } from 'drizzle-orm';
import { boolean, date, index, integer, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { accounts } from '../accounts/tables';
import { identity, moment, reference } from '../base/database';
import { sites } from '../sites/tables';

const siteReference = () =>
  reference()
    .notNull()
    .references(() => sites.id);
const label = () => text().notNull().default('');
const flag = () => boolean().notNull().default(false);

/** One browser on one page on one day of the site. Landers are named by path, so that figures outlive them. */
export const visits = pgTable(
  'lander_visits',
  {
    id: identity(),
    siteId: siteReference(),
    day: date().notNull(),
    /** Empty for a member who came with tracking values and met no lander, which is no visit. */
    lander: label(),
    /** The path of the lander that a split test showed. */
    variant: label(),
    testId: reference(),
    variantId: reference(),
    network: label(),
    sub1: label(),
    sub2: label(),
    sub3: label(),
    /** Hashes of the visitor's cookie, and of that with the path that they opened. */
    visitor: text(),
    page: text(),
    seenAt: moment(),
    /** The route or path to which the page leads. */
    target: text(),
    clicked: flag(),
    engaged: flag(),
    accountId: reference().references(() => accounts.id),
    /** Of a member's visits before sign-up, the funnel credits the first, and a split test any. */
    joined: text().$type<'first' | 'later'>(),
    /** Set at erasure. Until then the account tells. */
    confirmed: flag(),
  },
  (table) => [
    uniqueIndex('lander_visits_once').on(table.visitor, table.page, table.day, table.variant, table.network),
    index('lander_visits_by_day').on(table.siteId, table.day),
    index('lander_visits_by_test')
      .on(table.testId)
      .where(sql`test_id is not null`),
    index('lander_visits_by_account')
      .on(table.accountId)
      .where(sql`account_id is not null`),
  ],
);

export type VisitDraft = typeof visits.$inferInsert;

/** What was paid for the traffic of one lander or network over some days. */
export const spends = pgTable(
  'spends',
  {
    id: identity(),
    siteId: siteReference(),
    kind: text().$type<SpendKind>().notNull(),
    name: text().notNull(),
    from: date('first_day').notNull(),
    to: date('last_day').notNull(),
    amount: integer().notNull(),
    currency: text().notNull(),
  },
  (table) => [index('spends_by_site').on(table.siteId, table.to)],
);
