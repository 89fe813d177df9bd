import { index, pgTable, text } from 'drizzle-orm/pg-core';
import { logins } from '../accounts/tables';
import { identity, reference } from '../base/database';

/** A browser that gets push. It ends with the login that saved it. */
export const pushSubscriptions = pgTable(
  'push_subscriptions',
  {
    id: identity(),
    loginId: reference()
      .notNull()
      .references(() => logins.id, { onDelete: 'cascade' }),
    endpoint: text().notNull().unique(),
    p256dh: text().notNull(),
    auth: text().notNull(),
  },
  (table) => [index('push_subscriptions_by_login').on(table.loginId)],
);

export type PushSubscriptionRow = typeof pushSubscriptions.$inferSelect;
