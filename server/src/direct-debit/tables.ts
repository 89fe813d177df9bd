import type { DebitStatus } from '@kindling/shared/contract';
import { boolean, date, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '../accounts/tables';
import { identity, moment, reference } from '../base/database';
import { orders } from '../payments/tables';
import { sites } from '../sites/tables';

/** Who collects a site's debits. */
export const creditors = pgTable('creditors', {
  siteId: reference()
    .primaryKey()
    .references(() => sites.id),
  name: text().notNull(),
  identifier: text().notNull(),
  sealedIban: text().notNull(),
  bic: text().notNull(),
  active: boolean().notNull(),
  version: integer().notNull(),
});

export type CreditorRow = typeof creditors.$inferSelect;

export const debitBatches = pgTable('debit_batches', {
  id: identity(),
  siteId: reference()
    .notNull()
    .references(() => sites.id),
  messageId: text().notNull().unique(),
  count: integer().notNull(),
  amount: integer().notNull(),
  collectOn: date().notNull(),
  /** Kept whole, so that a second download is the same file and the bank can spot a repeat. */
  sealedFile: text().notNull(),
  createdAt: moment().notNull(),
});

export type BatchRow = typeof debitBatches.$inferSelect;

/** A one-off mandate, and the debit that it allows. */
export const debits = pgTable(
  'debits',
  {
    id: identity(),
    siteId: reference()
      .notNull()
      .references(() => sites.id),
    accountId: reference()
      .notNull()
      .references(() => accounts.id),
    orderId: uuid()
      .notNull()
      .unique()
      .references(() => orders.id),
    /** Names both the mandate and the debit to the bank, and is the order's sale id. */
    reference: text().notNull().unique(),
    /** Holder, IBAN and address, as JSON. */
    sealedDebtor: text().notNull(),
    /** The number that got the code; null once the member is erased. */
    sealedPhone: text(),
    ibanFingerprint: text().notNull(),
    maskedIban: text().notNull(),
    mandateText: text().notNull(),
    signedAt: moment().notNull(),
    /** In euro cents: the order's amount, less what was refunded before the export. */
    amount: integer().notNull(),
    status: text().$type<DebitStatus>().notNull(),
    /** The announced date, which a late export moves on. */
    collectOn: date().notNull(),
    batchId: reference().references(() => debitBatches.id),
    returnedAt: moment(),
    returnReason: text(),
    /** From its return until staff lift it, the member and the IBAN cannot pay by direct debit. */
    blocking: boolean().notNull().default(false),
  },
  (table) => [
    index('debits_by_account').on(table.accountId),
    index('debits_by_iban').on(table.ibanFingerprint),
    index('debits_by_status').on(table.siteId, table.status),
  ],
);

export type DebitRow = typeof debits.$inferSelect;

/** A spent code stays for an hour, because it counts towards the codes of that hour. */
export const smsCodes = pgTable(
  'sms_codes',
  {
    id: identity(),
    accountId: reference()
      .notNull()
      .references(() => accounts.id),
    phoneFingerprint: text().notNull(),
    codeFingerprint: text().notNull(),
    triesLeft: integer().notNull(),
    createdAt: moment().notNull(),
  },
  (table) => [
    index('sms_codes_by_account').on(table.accountId),
    index('sms_codes_by_phone').on(table.phoneFingerprint),
  ],
);
