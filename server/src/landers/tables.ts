import type { LanderContent } from '@kindling/shared/contract';
import { index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { identity, moment, reference } from '../base/database';
import { sites } from '../sites/tables';

export const landers = pgTable(
  'landers',
  {
    id: identity(),
    siteId: reference()
      .notNull()
      .references(() => sites.id),
    template: text().notNull(),
    /** In lower case. */
    slug: text().notNull(),
    /** What is being edited. Visitors get a publication. */
    draft: jsonb().$type<LanderContent>().notNull(),
    /** Who saved the draft in the studio. A pushed file does not replace their work unasked. */
    editor: text(),
    version: integer().notNull().default(0),
    createdAt: moment().notNull(),
  },
  (table) => [unique('landers_address').on(table.siteId, table.template, table.slug)],
);

export type LanderRow = typeof landers.$inferSelect;

/** The versions of a lander. The live one is the last whose moment has come. */
export const landerPublications = pgTable(
  'lander_publications',
  {
    id: identity(),
    landerId: reference()
      .notNull()
      .references(() => landers.id),
    /** Null takes the lander offline. */
    content: jsonb().$type<LanderContent>(),
    author: text().notNull(),
    liveFrom: moment().notNull(),
  },
  (table) => [index('lander_publications_by_lander').on(table.landerId, table.liveFrom, table.id)],
);
