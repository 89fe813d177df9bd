import type { SplitTest, TestGoal, TestVariant } from '@kindling/shared/contract';
import { sql } from 'drizzle-orm';
import { jsonb, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { identity, moment, reference } from '../base/database';
import { landers } from '../landers/tables';
import { sites } from '../sites/tables';

export const splitTests = pgTable(
  'split_tests',
  {
    id: identity(),
    siteId: reference()
      .notNull()
      .references(() => sites.id),
    /** The lander at whose address it runs. */
    landerId: reference()
      .notNull()
      .references(() => landers.id, { onDelete: 'cascade' }),
    name: text().notNull(),
    goal: text().$type<TestGoal>().notNull(),
    /** The original first. They never change, since that would move visitors between them. */
    variants: jsonb().$type<TestVariant[]>().notNull(),
    status: text().$type<SplitTest['status']>().notNull(),
    keptId: reference(),
    startedAt: moment().notNull(),
    endedAt: moment(),
  },
  (table) => [
    uniqueIndex('split_tests_in_force')
      .on(table.landerId)
      .where(sql`status <> 'stopped'`),
  ],
);

export type SplitTestRow = typeof splitTests.$inferSelect;
