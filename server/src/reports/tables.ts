import type { ReportReason } from '@kindling/shared/rules';
import { sql } from 'drizzle-orm';
import { boolean, index, jsonb, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { identity, moment, reference } from '../base/database';
import { profiles } from '../members/tables';
import { sites } from '../sites/tables';
import type { Evidence } from './evidence';

export type ItemKind = 'profile' | 'photo' | 'message';

/**
 * `upheld`: the item broke the rules. `cleared`: it is fine, and no later report hides it.
 * `dismissed`: the report is closed without a verdict on the item.
 */
export type Decision = 'upheld' | 'cleared' | 'dismissed';

/** The moderation queue. */
export const reports = pgTable(
  'reports',
  {
    id: identity(),
    siteId: reference()
      .notNull()
      .references(() => sites.id),
    /** A member's `report`, a `notice` from the public form, or the `flag` on a repeated text. */
    source: text().$type<'report' | 'notice' | 'flag'>().notNull().default('report'),
    /** Null for a notice or a flag. */
    reporterId: reference().references(() => profiles.id, { onDelete: 'set null' }),
    /** Whose item it is. Null for a notice that is not yet traced to a member. */
    profileId: reference().references(() => profiles.id, { onDelete: 'set null' }),
    itemKind: text().$type<ItemKind>(),
    /** No foreign key, as a report outlives its item. */
    itemId: reference(),
    reason: text().$type<ReportReason>().notNull(),
    details: text().notNull(),
    urgent: boolean().notNull(),
    /** Null once it is discarded. */
    evidence: jsonb().$type<Evidence>(),
    status: text().$type<'open' | Decision>().notNull().default('open'),
    createdAt: moment().notNull(),
    decidedAt: moment(),
  },
  (table) => [
    index('reports_queue')
      .on(table.siteId, table.urgent.desc(), table.id)
      .where(sql`status = 'open'`),
    uniqueIndex('reports_once')
      .on(table.reporterId, table.itemKind, table.itemId, table.urgent)
      .where(sql`status = 'open'`),
    index('reports_by_item').on(table.itemKind, table.itemId),
    index('reports_by_profile').on(table.profileId),
    index('reports_by_reporter').on(table.reporterId, table.profileId),
  ],
);

export type ReportRow = typeof reports.$inferSelect;
