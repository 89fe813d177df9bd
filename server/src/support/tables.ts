import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { accountReference } from '../accounts/tables';
import { identity, moment } from '../base/database';

/** Why staff gave credits. It stands apart from the ledger and the audit log, which cannot be erased. */
export const grants = pgTable(
  'credit_grants',
  {
    id: identity(),
    accountId: accountReference(),
    credits: integer().notNull(),
    reason: text().notNull(),
    grantedBy: text().notNull(),
    createdAt: moment().notNull(),
  },
  (table) => [index('credit_grants_by_account').on(table.accountId)],
);
