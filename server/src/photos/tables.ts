import type { Crop } from '@kindling/shared/contract';
import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { identity, moment } from '../base/database';
import { profileReference } from '../members/tables';

export const photos = pgTable(
  'photos',
  {
    id: identity(),
    profileId: profileReference(),
    /** The lowest is the main photo. */
    position: integer().notNull(),
    /** The random stem of the photo's file names. */
    key: text().notNull().unique(),
    /** The random stem of the blurred copy's name, which must not give `key` away. */
    blurredKey: text().notNull().unique(),
    /** Hidden from everyone but its owner by an urgent report, or by staff. */
    withheld: boolean().notNull().default(false),
    /** `due` shows until a moderator has looked, and `waiting` shows only to its owner. Null is approved. */
    review: text().$type<'due' | 'waiting' | 'removed'>(),
    /** The stem of the uncropped copy, which only the owner learns. Without one, the full size is that copy. */
    originalKey: text(),
    crop: jsonb().$type<Crop>(),
    createdAt: moment().notNull(),
  },
  (table) => [
    index('photos_by_profile').on(table.profileId, table.position),
    index('photos_to_review')
      .on(table.profileId)
      .where(sql`review in ('due', 'waiting')`),
  ],
);

export type PhotoRow = typeof photos.$inferSelect;
