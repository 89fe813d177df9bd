import { sql } from 'drizzle-orm';
import { check, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { identity, moment, reference } from '../base/database';
import { sites } from '../sites/tables';

/** It counts its uses, and names none of those who joined with it. */
export const invites = pgTable(
  'invites',
  {
    id: identity(),
    siteId: reference()
      .notNull()
      .references(() => sites.id),
    /** In upper case, without spaces or dashes. */
    code: text().notNull(),
    /** For staff. */
    note: text().notNull().default(''),
    uses: integer().notNull().default(0),
    /** Null is no limit. */
    maxUses: integer(),
    expiresAt: moment(),
    revokedAt: moment(),
    createdAt: moment().notNull(),
  },
  (table) => [
    unique('invites_code').on(table.siteId, table.code),
    check('invites_uses', sql`uses <= max_uses`),
  ],
);

export type InviteRow = typeof invites.$inferSelect;
