import type { NotificationChannel, NotificationType } from '@kindling/shared/rules';
import { boolean, index, jsonb, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { accountReference } from '../accounts/tables';
import { identity, moment } from '../base/database';
import { profileReference } from '../members/tables';
import type { Campaign, Topic } from './notice';

/** Only the switches that a member has touched. */
export const notificationSwitches = pgTable(
  'notification_switches',
  {
    accountId: accountReference(),
    type: text().$type<NotificationType>().notNull(),
    channel: text().$type<NotificationChannel>().notNull(),
    enabled: boolean().notNull(),
    /** For promotions and news, this is the record of consent. */
    changedAt: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.type, table.channel] })],
);

/** A like, or a run of unread messages, from one profile. It goes once it is both mailed and reminded of. */
export const arrivals = pgTable(
  'notification_arrivals',
  {
    id: identity(),
    accountId: accountReference(),
    senderId: profileReference(),
    kind: text().$type<'message' | 'like'>().notNull(),
    /** The switch that it falls under. */
    type: text().$type<NotificationType>().notNull(),
    arrivedAt: moment().notNull(),
    mailed: boolean().notNull().default(false),
    reminded: boolean().notNull().default(false),
  },
  (table) => [
    unique('notification_arrivals_pair').on(table.accountId, table.senderId, table.kind),
    index('notification_arrivals_by_sender').on(table.senderId),
  ],
);

export type ArrivalRow = typeof arrivals.$inferSelect;

/** When to look whether there is something to tell a member. */
export const agenda = pgTable(
  'notification_agenda',
  {
    id: identity(),
    accountId: accountReference(),
    topic: text().$type<Topic | `campaign-${number}`>().notNull(),
    campaign: jsonb().$type<Campaign>(),
    /** While it is claimed: when its job is given up on. */
    dueAt: moment().notNull(),
    claimed: boolean().notNull().default(false),
    pushed: boolean().notNull().default(false),
  },
  (table) => [
    unique('notification_agenda_topic').on(table.accountId, table.topic),
    index('notification_agenda_due').on(table.dueAt),
  ],
);

export type AgendaRow = typeof agenda.$inferSelect;
