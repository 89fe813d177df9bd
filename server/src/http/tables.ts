import { index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { moment } from '../base/database';

export const idempotencyRecords = pgTable(
  'idempotency_records',
  {
    /** Such as `member 12` or `token 3`. */
    caller: text().notNull(),
    route: text().notNull(),
    key: text().notNull(),
    /** The first answer, as JSON. */
    answer: text(),
    expiresAt: moment().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.caller, table.route, table.key] }),
    index('idempotency_records_by_expiry').on(table.expiresAt),
  ],
);

export const rateLimits = pgTable('rate_limits', {
  key: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: moment().notNull(),
});
