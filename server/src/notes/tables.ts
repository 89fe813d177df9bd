import { index, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { moment } from '../base/database';
import { profileReference } from '../members/tables';

/** What a member wrote down about another, for their own eyes. */
export const profileNotes = pgTable(
  'profile_notes',
  {
    authorId: profileReference(),
    subjectId: profileReference(),
    text: text().notNull(),
    savedAt: moment().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.authorId, table.subjectId] }),
    index('profile_notes_by_subject').on(table.subjectId),
  ],
);
