import { integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { moment, reference } from '../base/database';
import { profileReference } from '../members/tables';
import { staff } from '../office/tables';

/** What only staff see of a fictional profile. One that was never edited may have no row. */
export const fictionalFiles = pgTable('fictional_files', {
  profileId: profileReference().primaryKey(),
  notes: text().notNull(),
  version: integer().notNull(),
});

/** Which conversation each of the staff has open. */
export const inboxVisits = pgTable(
  'inbox_visits',
  {
    staffId: reference()
      .notNull()
      .references(() => staff.id, { onDelete: 'cascade' }),
    conversationId: reference().notNull(),
    seenAt: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.staffId, table.conversationId] })],
);
