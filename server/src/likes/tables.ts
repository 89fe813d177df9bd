import { boolean, index, pgTable, primaryKey } from 'drizzle-orm/pg-core';
import { moment } from '../base/database';
import { profileReference } from '../members/tables';

/** A match is not stored: it is a like in both directions. */
export const likes = pgTable(
  'likes',
  {
    likerId: profileReference(),
    likedId: profileReference(),
    /** Whether the liked member has opened the liker's profile since. */
    seen: boolean().notNull().default(false),
    /** Given by the server in a fictional profile's name. */
    automatic: boolean().notNull().default(false),
    createdAt: moment().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.likerId, table.likedId] }),
    index('likes_by_time').on(table.createdAt),
    index('likes_received').on(table.likedId, table.createdAt),
  ],
);
