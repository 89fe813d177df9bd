import type { MailingDraft, MailingStatus } from '@kindling/shared/contract';
import type { Language } from '@kindling/shared/rules';
import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { identity, moment, reference } from '../base/database';
import { sites } from '../sites/tables';

export const mailings = pgTable(
  'mailings',
  {
    id: identity(),
    siteId: reference()
      .notNull()
      .references(() => sites.id),
    type: text().$type<MailingDraft['type']>().notNull(),
    language: text().$type<Language>().notNull(),
    subject: text().notNull(),
    text: text().notNull(),
    button: text().notNull(),
    link: text().notNull(),
    author: text().notNull(),
    version: integer().notNull().default(0),
    status: text().$type<MailingStatus>().notNull().default('draft'),
    /** Members take their turn in the order of their ids, so this is all it needs to go on after a restart. */
    reachedUpTo: reference().notNull().default(0),
    /** How many members it was put on the agenda for. */
    handedOver: integer().notNull().default(0),
    createdAt: moment().notNull(),
    startedAt: moment(),
    endedAt: moment(),
  },
  (table) => [index('mailings_by_site').on(table.siteId, table.id)],
);

export type MailingRow = typeof mailings.$inferSelect;
