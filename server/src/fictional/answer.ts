import type { InboxRow } from '@kindling/shared/contract';
import { and, desc, eq, gt, sql } from 'drizzle-orm';
import { only } from '../base/database';
import { announce } from '../base/events';
import { requireSound, sentenceOf, StaffRefusal } from '../base/refusal';
import { chatOf } from '../chat/conversation';
import { checkText } from '../chat/send';
import { chats, messages } from '../chat/tables';
import { lockPair } from '../members/relations';
import { notifyOf } from '../notifications/notify';
import type { OfficeContext } from '../office/access';
import { auditConversation } from './conversation';
import { findInInbox } from './inbox';

/** More would be prodding a silent member into paying again, which is writing first by another name. */
const MOST_IN_A_ROW = 3;

async function requireTurn({ db }: OfficeContext, state: InboxRow, after: number): Promise<void> {
  if (state.obstacle) {
    throw new StaffRefusal(403, state.obstacle, 'This member cannot be written to now. Nothing was sent.');
  }
  if (state.last_message !== after) {
    const what = state.answered ? 'A colleague has just answered' : 'A new message came in';
    throw new StaffRefusal(409, 'changed_meanwhile', `${what}. Nothing was sent: read it first.`);
  }
  const latest = await db
    .select({ sender: messages.senderId })
    .from(messages)
    .where(eq(messages.conversationId, state.id))
    .orderBy(desc(messages.id))
    .limit(MOST_IN_A_ROW);
  if (latest.every(({ sender }) => sender === state.fictional_id)) {
    const message = `After ${MOST_IN_A_ROW} messages in a row, it is the member's turn.`;
    throw new StaffRefusal(409, 'members_turn', message);
  }
}

/** The sender follows from the conversation, and the inbox holds none but a fictional profile's. */
export async function answer(
  tx: OfficeContext,
  conversation: number,
  { text: typed, after }: { text: string; after: number },
): Promise<void> {
  const { db, clock, site } = tx;
  const { member_id: member, fictional_id: profile } = await findInInbox(tx, conversation);
  await lockPair(db, member, profile);
  const state = await findInInbox(tx, conversation);
  await requireTurn(tx, state, after);
  const text = typed.trim();
  requireSound({ text: sentenceOf(checkText(text, site.settings.message_length)) });

  const values = { conversationId: conversation, senderId: profile, text, sentAt: clock.now() };
  const { id } = only(await db.insert(messages).values(values).returning());
  // What is overdue stays due: a late answer does not take a refund away.
  await db
    .update(messages)
    .set({ answerDueAt: null })
    .where(and(eq(messages.conversationId, conversation), gt(messages.answerDueAt, values.sentAt)));
  await db
    .update(chats)
    .set({ lastMessageId: id, readMessageId: id, unread: 0 })
    .where(chatOf(profile, member));
  await db
    .update(chats)
    .set({ lastMessageId: id, unread: sql`${chats.unread} + 1`, partnerWrote: true })
    .where(chatOf(member, profile));

  const arrival = { type: 'message', conversation, profile, message: id } as const;
  await announce(tx, member, { type: 'read', conversation, reader: profile, message: after });
  await announce(tx, member, arrival);
  await notifyOf(tx, member, arrival);
  auditConversation(tx, state);
}
