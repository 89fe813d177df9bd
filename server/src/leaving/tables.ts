import type { LeavingReason } from '@kindling/shared/rules';
import { sql } from 'drizzle-orm';
import { index, pgTable, text } from 'drizzle-orm/pg-core';
import { accountReference } from '../accounts/tables';
import { moment } from '../base/database';

/** Restoring an account removes its row. Erasing leaves it, so that the reasons can be counted. */
export const deletions = pgTable(
  'deletions',
  {
    accountId: accountReference().primaryKey(),
    /** Null if staff deleted the account. */
    reason: text().$type<LeavingReason>(),
    requestedAt: moment().notNull(),
    /** From then on it cannot be restored, whether or not the erasure has run. */
    eraseAt: moment().notNull(),
    erasedAt: moment(),
  },
  (table) => [
    index('deletions_due')
      .on(table.eraseAt)
      .where(sql`erased_at is null`),
  ],
);
