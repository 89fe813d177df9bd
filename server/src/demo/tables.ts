import { jsonb, pgTable } from 'drizzle-orm/pg-core';
import { reference } from '../base/database';
import { photos } from '../photos/tables';
import type { Portrait } from './portraits/portrait';

/** How to draw each seeded photo. Empty outside the demo. */
export const demoPortraits = pgTable('demo_portraits', {
  photoId: reference()
    .primaryKey()
    .references(() => photos.id, { onDelete: 'cascade' }),
  portrait: jsonb().$type<Portrait>().notNull(),
});
