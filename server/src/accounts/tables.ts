import type { MailStopReason } from '@kindling/shared/contract';
import type { Language } from '@kindling/shared/rules';
import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { identity, moment, reference } from '../base/database';
import { profiles } from '../members/tables';
import { sites } from '../sites/tables';

/** What only the member sees. It has the id of its profile. */
export const accounts = pgTable(
  'accounts',
  {
    id: reference()
      .primaryKey()
      .references(() => profiles.id),
    siteId: reference()
      .notNull()
      .references(() => sites.id),
    /** Trimmed and in lower case. */
    email: text().notNull(),
    passwordHash: text().notNull(),
    status: text().$type<'not_confirmed' | 'active'>().notNull(),
    language: text().$type<Language>().notNull(),
    /** The sum of the account's ledger rows. */
    credits: integer().notNull().default(0),
    conversationsStarted: integer().notNull().default(0),
    hideFictional: boolean().notNull().default(false),
    fictionalConfirmedAt: moment(),
    /** No notification may be mailed while this holds a reason. */
    notificationsDisabled: text().array().$type<MailStopReason[]>().notNull().default([]),
    createdAt: moment().notNull(),
  },
  (table) => [
    unique('accounts_email').on(table.siteId, table.email),
    index('accounts_by_sign_up').on(table.siteId, table.createdAt, table.id),
    check('accounts_credits', sql`credits >= 0`),
  ],
);

export type AccountRow = typeof accounts.$inferSelect;

// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- Drizzle derives row types from it.
export const accountReference = () =>
  reference()
    .notNull()
    .references(() => accounts.id, { onDelete: 'cascade' });

export const logins = pgTable(
  'logins',
  {
    id: identity(),
    accountId: accountReference(),
    tokenHash: text().notNull().unique(),
    browser: text(),
    system: text(),
    createdAt: moment().notNull(),
    usedAt: moment().notNull(),
    expiresAt: moment().notNull(),
  },
  (table) => [index('logins_by_account').on(table.accountId)],
);

/** The recent ones of each account, from which its lockout follows. */
export const wrongPasswords = pgTable(
  'wrong_passwords',
  { accountId: accountReference(), at: moment().notNull() },
  (table) => [index('wrong_passwords_by_account').on(table.accountId)],
);

/** A change of address, from the request until the old address has been told. */
export const mailChanges = pgTable(
  'mail_changes',
  {
    id: identity(),
    accountId: accountReference(),
    newAddress: text().notNull(),
    /** Set once the new address has confirmed. */
    oldAddress: text(),
    expiresAt: moment().notNull(),
  },
  (table) => [index('mail_changes_by_account').on(table.accountId)],
);

export type MailChangeRow = typeof mailChanges.$inferSelect;

export type LinkPurpose = 'activation' | 'password-reset' | 'mail-change' | 'reactivation' | 'decisions';

/** The links that are mailed. All but `decisions` are single-use. */
export const links = pgTable(
  'links',
  {
    tokenHash: text().primaryKey(),
    accountId: accountReference(),
    purpose: text().$type<LinkPurpose>().notNull(),
    /** The address that it went to, for a link that holds only for that address. */
    address: text(),
    expiresAt: moment().notNull(),
    usedAt: moment(),
  },
  (table) => [index('links_by_account').on(table.accountId)],
);

export type LinkRow = typeof links.$inferSelect;
