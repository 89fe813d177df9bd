import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { moment, reference } from '../base/database';
import { staff } from '../office/tables';
import { sites } from '../sites/tables';

const staffKey = () =>
  reference()
    .primaryKey()
    .references(() => staff.id, { onDelete: 'cascade' });

export const staffCredentials = pgTable('staff_credentials', {
  staffId: staffKey(),
  passwordHash: text().notNull(),
  /** The TOTP secret. */
  sealedKey: text().notNull(),
  /** The half-minute of the last code that was accepted. Only a later one is accepted next. */
  lastStep: integer().notNull(),
});

/** Stays until it is accepted or replaced, so an expired one marks someone who cannot log in yet. */
export const staffInvitations = pgTable('staff_invitations', {
  staffId: staffKey(),
  tokenHash: text().notNull().unique(),
  /** Kept only until the link has been mailed. */
  sealedToken: text(),
  sealedKey: text().notNull(),
  /** The site on whose address it is accepted. */
  siteId: reference()
    .notNull()
    .references(() => sites.id),
  /** Null for a token of the command line. */
  inviterId: reference().references(() => staff.id),
  expiresAt: moment().notNull(),
});

export type InvitationRow = typeof staffInvitations.$inferSelect;
