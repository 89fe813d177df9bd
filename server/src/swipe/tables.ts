import { date, index, pgTable, primaryKey } from 'drizzle-orm/pg-core';
import { moment } from '../base/database';
import { profileReference } from '../members/tables';

/** The cards that a member has played. A row outlasts its like, so that no card or like comes back. */
export const swipes = pgTable(
  'swipes',
  {
    playerId: profileReference(),
    cardId: profileReference(),
    /** The day on the site's calendar of which it used a like. Null for a pass. */
    likedOn: date(),
    createdAt: moment().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.cardId] }),
    index('swipes_likes').on(table.playerId, table.likedOn),
    index('swipes_by_card').on(table.cardId),
  ],
);
