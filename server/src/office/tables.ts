import type { Role } from '@kindling/shared/rules';
import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { identity, moment, reference } from '../base/database';
import { sites } from '../sites/tables';

/** The people of the back office. They belong to the installation, and have nothing to do with members' accounts. */
export const staff = pgTable('staff', {
  id: identity(),
  /** Trimmed and in lower case. */
  email: text().notNull().unique(),
  name: text().notNull(),
  roles: text().array().$type<Role[]>().notNull(),
  /** Null is every site, also those that are made later. */
  siteIds: integer().array(),
  disabledAt: moment(),
  loggedInAt: moment(),
  version: integer().notNull().default(0),
  createdAt: moment().notNull(),
});

export type StaffRow = typeof staff.$inferSelect;

export const staffLogins = pgTable(
  'staff_logins',
  {
    tokenHash: text().primaryKey(),
    staffId: reference()
      .notNull()
      .references(() => staff.id, { onDelete: 'cascade' }),
    expiresAt: moment().notNull(),
  },
  (table) => [index('staff_logins_by_staff').on(table.staffId)],
);

export const auditLog = pgTable(
  'audit_log',
  {
    id: identity(),
    /** Null for a token of the command line. */
    staffId: reference().references(() => staff.id),
    /** The name of the person or the token, as it was then. */
    actor: text().notNull(),
    siteId: reference().references(() => sites.id),
    /** The call's summary in the contract. */
    action: text().notNull(),
    /** The call's method and path. */
    call: text().notNull(),
    /** The profile that it concerns. Only its number is kept, so an erasure leaves the log whole. */
    subject: reference(),
    details: text().notNull().default(''),
    createdAt: moment().notNull(),
  },
  (table) => [
    index('audit_log_by_time').on(table.createdAt),
    index('audit_log_by_site').on(table.siteId, table.createdAt),
    index('audit_log_by_subject').on(table.subject),
  ],
);
