import type { Language } from '@kindling/shared/rules';
import { integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { moment, reference } from '../base/database';
import { sites } from '../sites/tables';

export type PageTexts = Partial<Record<Language, string>>;

/** The pages that operators write. */
export const pages = pgTable(
  'pages',
  {
    siteId: reference()
      .notNull()
      .references(() => sites.id),
    slug: text().notNull(),
    /** Written as the built-in pages are. */
    texts: jsonb().$type<PageTexts>().notNull(),
    version: integer().notNull().default(0),
    savedAt: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.siteId, table.slug] })],
);
