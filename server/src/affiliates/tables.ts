import type { PostbackStatus } from '@kindling/shared/contract';
import type { PostbackEvent } from '@kindling/shared/rules';
import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '../accounts/tables';
import { identity, moment, reference } from '../base/database';
import { networks } from '../tracking/tables';

/** Both the queue and the log. */
export const postbacks = pgTable(
  'postbacks',
  {
    id: identity(),
    networkId: reference()
      .notNull()
      .references(() => networks.id),
    accountId: reference().references(() => accounts.id),
    event: text().$type<PostbackEvent>().notNull(),
    /** Tells a member's events of one kind apart. */
    cause: text(),
    eventId: uuid().notNull().defaultRandom(),
    test: boolean().notNull().default(false),
    /** The click's values and the sale's id, by macro. Null once the member is erased. */
    values: jsonb().$type<Record<string, string>>(),
    amount: integer(),
    currency: text(),
    status: text().$type<PostbackStatus>().notNull(),
    attempts: integer().notNull().default(0),
    /** Null when no further attempt is planned. */
    dueAt: moment(),
    url: text(),
    outcome: text(),
    createdAt: moment().notNull(),
  },
  (table) => [
    unique('postbacks_once').on(table.accountId, table.event, table.cause),
    index('postbacks_by_network').on(table.networkId, table.createdAt),
    index('postbacks_due')
      .on(table.dueAt)
      .where(sql`due_at is not null`),
  ],
);

export type PostbackRow = typeof postbacks.$inferSelect;
