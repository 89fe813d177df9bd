import type { AnswerOf, Chat } from '@kindling/shared/contract';
import { CHATS_PER_PAGE } from '@kindling/shared/rules';
import { and, desc, eq, gt, inArray, lt, ne, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Slots } from '../base/database';
import { notFound } from '../base/refusal';
import type { MemberServices } from '../http/context';
import { preparedFor, type LoggedInOnlooker } from '../members/onlooker';
import { extrasFor, presentSummary, summaryColumns, summaryOf } from '../members/presenter';
import { profiles } from '../members/tables';
import { inWorldOf, requireVisible, standingOfOther, visibleTo } from '../members/visibility';
import { chatOf } from './conversation';
import { countUnreadMessages } from './counts';
import { presentMessage } from './presenter';
import { sendObstacle } from './send';
import { chats, messages } from './tables';

const MESSAGES_PER_PAGE = 50;

const recipient = alias(chats, 'recipient');
const ofMessage = and(
  eq(recipient.conversationId, messages.conversationId),
  ne(recipient.profileId, messages.senderId),
);
const isRead = sql<boolean>`${messages.id} <= ${recipient.readMessageId}`;
const isKept = gt(chats.lastMessageId, chats.deletedMessageId);

interface Which {
  before?: number | undefined;
  conversation?: number;
}

const selectChats = preparedFor((db, viewer: LoggedInOnlooker, { before, conversation }: Slots<Which>) =>
  db
    .select({
      profile: summaryColumns,
      ...extrasFor(viewer),
      visible: sql<boolean>`${visibleTo(viewer)}`,
      unread: chats.unread,
      message: messages,
      read: isRead,
    })
    .from(chats)
    .innerJoin(profiles, eq(profiles.id, chats.partnerId))
    .innerJoin(messages, eq(messages.id, chats.lastMessageId))
    .innerJoin(recipient, ofMessage)
    .where(
      and(
        eq(chats.profileId, viewer.member.id),
        isKept,
        inWorldOf(viewer),
        before && lt(chats.lastMessageId, before),
        conversation && eq(chats.conversationId, conversation),
      ),
    )
    .orderBy(desc(chats.lastMessageId))
    .limit(CHATS_PER_PAGE + 1),
);

async function findChats(ctx: MemberServices, which: Which): Promise<Chat[]> {
  const rows = await selectChats(ctx, which);
  return rows.map((row) => ({
    conversation: { id: row.message.conversationId },
    profile: summaryOf(ctx, row),
    last_message: presentMessage(row.message, row.read),
    num_unread_messages: row.unread,
  }));
}

/** A page of the member's conversations, the latest first. */
export async function listChats(
  ctx: MemberServices,
  before?: number,
): Promise<AnswerOf<'GET /api/chats.php'>> {
  const latest = await findChats(ctx, { before });
  const page = latest.slice(0, CHATS_PER_PAGE);
  const next = latest.length > CHATS_PER_PAGE ? page.at(-1)?.last_message.id : undefined;
  const unread =
    (before ?? next)
      ? await countUnreadMessages(ctx)
      : page.reduce((total, chat) => total + chat.num_unread_messages, 0);
  return { chats: page, next, unread_messages: unread };
}

export async function partnersAmong({ db, member }: MemberServices, ids: number[]): Promise<number[]> {
  const rows = await db
    .select({ id: chats.partnerId })
    .from(chats)
    .where(and(eq(chats.profileId, member.id), inArray(chats.partnerId, ids), isKept));
  return rows.map(({ id }) => id);
}

export async function findChat(ctx: MemberServices, conversation: number): Promise<Chat> {
  const [chat] = await findChats(ctx, { conversation });
  if (!chat) throw notFound();
  return chat;
}

export async function listMessages(
  ctx: MemberServices,
  partner: number,
  before: number | undefined,
): Promise<AnswerOf<'GET /api/members/{id}/messages'>> {
  const { db, member } = ctx;
  const standing = await standingOfOther(ctx, partner);
  const [conversation] = await db
    .select({ id: chats.conversationId, deletedUpTo: chats.deletedMessageId })
    .from(chats)
    .where(chatOf(member.id, partner));
  if (!conversation) requireVisible(standing);

  const latest = conversation
    ? await db
        .select({ message: messages, read: isRead })
        .from(messages)
        .innerJoin(recipient, ofMessage)
        .where(
          and(
            eq(messages.conversationId, conversation.id),
            gt(messages.id, conversation.deletedUpTo),
            before ? lt(messages.id, before) : undefined,
            standing.profile.status === 'erased' ? eq(messages.senderId, member.id) : undefined,
          ),
        )
        .orderBy(desc(messages.id))
        .limit(MESSAGES_PER_PAGE + 1)
    : [];
  const page = latest.slice(0, MESSAGES_PER_PAGE).reverse();
  return {
    messages: page.map(({ message, read }) => presentMessage(message, read)),
    has_older: latest.length > MESSAGES_PER_PAGE,
    deleted_up_to: conversation?.deletedUpTo ?? 0,
    conversation: conversation ? { id: conversation.id } : null,
    profile: await presentSummary(ctx, standing),
    answered: (await db.$count(chats, and(chatOf(partner, member.id), chats.partnerWrote))) > 0,
    blocked: standing.blocked,
    obstacle: sendObstacle(member, standing),
  };
}
