import type { AppealStatus, Content } from '@kindling/shared/contract';
import type { Language, ReportReason, SanctionKind } from '@kindling/shared/rules';
import { sql } from 'drizzle-orm';
import { index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { identity, moment, reference } from '../base/database';
import { profileReference } from '../members/tables';
import { staff } from '../office/tables';
import { reports } from '../reports/tables';
import { sites } from '../sites/tables';

/** An About text is kept here, so that lifting the sanction can put it back. */
export type Removed = Content & { text?: string };

export const sanctions = pgTable(
  'sanctions',
  {
    id: identity(),
    siteId: reference()
      .notNull()
      .references(() => sites.id),
    profileId: profileReference(),
    reportId: reference().references(() => reports.id),
    kind: text().$type<SanctionKind>().notNull(),
    reason: text().$type<ReportReason>().notNull(),
    note: text().notNull(),
    removed: jsonb().$type<Removed[]>().notNull(),
    decidedBy: text().notNull(),
    /** Null for a token of the command line. */
    deciderId: reference().references(() => staff.id),
    createdAt: moment().notNull(),
    /** Of a suspension. */
    endsAt: moment(),
    liftedAt: moment(),
    appeal: text().$type<AppealStatus>(),
    appealText: text().notNull().default(''),
    appealedAt: moment(),
    /** What staff wrote on deciding the appeal or on lifting it. */
    answer: text().notNull().default(''),
    answeredAt: moment(),
  },
  (table) => [
    index('sanctions_by_profile').on(table.profileId),
    index('sanctions_by_site').on(table.siteId, table.id),
    index('sanctions_appealed')
      .on(table.siteId)
      .where(sql`appeal = 'open'`),
  ],
);

export type StoredSanction = typeof sanctions.$inferSelect;

export const bannedAddresses = pgTable(
  'banned_addresses',
  {
    /** No foreign key, as this outlives the erasure of the member and their sanctions. */
    sanctionId: reference().primaryKey(),
    siteId: reference()
      .notNull()
      .references(() => sites.id),
    hash: text().notNull(),
  },
  (table) => [index('banned_addresses_by_hash').on(table.siteId, table.hash)],
);

/** What a notice from `/complaints` holds beyond its report. */
export const notices = pgTable('notices', {
  reportId: reference()
    .primaryKey()
    .references(() => reports.id),
  location: text().notNull(),
  name: text().notNull(),
  /** Empty if it is anonymous. */
  email: text().notNull(),
  language: text().$type<Language>().notNull(),
});
