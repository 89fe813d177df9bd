import { date, integer, pgTable, primaryKey } from 'drizzle-orm/pg-core';
import { reference } from '../base/database';
import { sites } from '../sites/tables';

/** How many members came back on a day of the site. It names no one, so an erasure leaves it whole. */
export const returningMembers = pgTable(
  'returning_members',
  {
    siteId: reference()
      .notNull()
      .references(() => sites.id),
    day: date().notNull(),
    count: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.siteId, table.day] })],
);
