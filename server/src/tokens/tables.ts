import { pgTable, text } from 'drizzle-orm/pg-core';
import { identity, moment } from '../base/database';

/** What the command line logs in with. */
export const tokens = pgTable('tokens', {
  id: identity(),
  name: text().notNull(),
  secretHash: text().notNull().unique(),
  /** The packages that it may release. Null is an owner, who may do everything. */
  packages: text().array(),
  email: text(),
  createdAt: moment().notNull(),
  revokedAt: moment(),
});

export type TokenRow = typeof tokens.$inferSelect;

/** Keys that the server makes for itself, and that all its processes must share. */
export const secrets = pgTable('secrets', { name: text().primaryKey(), value: text().notNull() });
