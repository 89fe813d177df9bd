import type { Language } from '@kindling/shared/rules';
import { jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { identity, moment, reference } from '../base/database';
import { sites } from '../sites/tables';
import { networks } from '../tracking/tables';

export const partnerKeys = pgTable('partner_keys', {
  networkId: reference()
    .primaryKey()
    .references(() => networks.id, { onDelete: 'cascade' }),
  keyHash: text().notNull(),
});

/** A sign-up that a partner began. It is no member, and it goes when one joins with its address. */
export const leads = pgTable(
  'leads',
  {
    id: identity(),
    siteId: reference()
      .notNull()
      .references(() => sites.id),
    email: text().notNull(),
    language: text().$type<Language>().notNull(),
    source: jsonb().$type<Record<string, string>>().notNull(),
    /** Null until the link is mailed. */
    tokenHash: text().unique(),
    expiresAt: moment().notNull(),
  },
  (table) => [unique('leads_email').on(table.siteId, table.email)],
);

export type LeadRow = typeof leads.$inferSelect;
