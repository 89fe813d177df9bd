import type { Attachment } from '@kindling/shared/contract';
import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { identity, moment, reference } from '../base/database';
import { profileReference } from '../members/tables';

export const conversations = pgTable('conversations', { id: identity(), createdAt: moment().notNull() });

/** Each conversation has two of these: one as each of its members sees it. */
export const chats = pgTable(
  'chats',
  {
    profileId: profileReference(),
    partnerId: profileReference(),
    conversationId: reference()
      .notNull()
      .references(() => conversations.id),
    lastMessageId: reference().notNull().default(0),
    /** The member has seen every message up to and including this one. */
    readMessageId: reference().notNull().default(0),
    /** The member deleted the chat when this was its last message. The row stays: they did start it. */
    deletedMessageId: reference().notNull().default(0),
    unread: integer().notNull().default(0),
    /** Once they have, a private or unconfirmed partner can be seen. */
    partnerWrote: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.profileId, table.partnerId] }),
    unique('chats_conversation').on(table.conversationId, table.profileId),
    index('chats_latest').on(table.profileId, table.lastMessageId),
    index('chats_unread')
      .on(table.profileId)
      .where(sql`unread > 0`),
  ],
);

export interface StoredPhoto {
  kind: 'photo';
  /** The random stem of its file names. */
  key: string;
  width: number;
  height: number;
}

export type StoredAttachment = Exclude<Attachment, { kind: 'photo' }> | StoredPhoto;

export const messages = pgTable(
  'messages',
  {
    id: identity(),
    conversationId: reference()
      .notNull()
      .references(() => conversations.id),
    senderId: profileReference(),
    /** Empty if there is an attachment. */
    text: text().notNull(),
    attachment: jsonb().$type<StoredAttachment>(),
    /** Hidden from both sides by an urgent report, or by staff. */
    withheld: boolean().notNull().default(false),
    sentAt: moment().notNull(),
    /** For a message to a fictional profile: when it must have an answer. Cleared once that is settled. */
    answerDueAt: moment(),
  },
  (table) => [
    index('messages_by_conversation').on(table.conversationId, table.id),
    index('messages_by_time').on(table.sentAt),
    index('messages_by_sender').on(table.senderId),
    index('messages_awaiting_answer')
      .on(table.answerDueAt)
      .where(sql`answer_due_at is not null`),
  ],
);

export type MessageRow = typeof messages.$inferSelect;
