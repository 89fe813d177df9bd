import { index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { accounts } from '../accounts/tables';
import { identity, moment, reference } from '../base/database';

export type LedgerReason =
  'signup' | 'message' | 'unanswered' | 'order' | 'refund' | 'reversal' | 'erasure' | 'grant';

/** Every change of a balance. A trigger refuses to change or delete a row. */
export const ledger = pgTable(
  'ledger',
  {
    id: identity(),
    accountId: reference()
      .notNull()
      .references(() => accounts.id),
    amount: integer().notNull(),
    reason: text().$type<LedgerReason>().notNull(),
    /** The id of the account, message, order, refund, reversal or grant that caused it. */
    causeId: text().notNull(),
    createdAt: moment().notNull(),
  },
  (table) => [
    unique('ledger_once_per_cause').on(table.reason, table.causeId),
    index('ledger_by_account').on(table.accountId, table.id),
  ],
);
