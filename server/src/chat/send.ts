import type { ChatObstacle, Message } from '@kindling/shared/contract';
import { costOf, FREE_CONVERSATIONS, kindOf, visibleLength } from '@kindling/shared/rules';
import { sql } from 'drizzle-orm';
import { conversationsLeft, lockMember, type Member } from '../accounts/member';
import { fromNow } from '../base/clock';
import { inTransaction, only, prepared, together, type Slots } from '../base/database';
import { announceEach } from '../base/events';
import { Refusal, requireValid, type FieldFault } from '../base/refusal';
import { spendCredits } from '../credits/ledger';
import type { MemberServices } from '../http/context';
import { lockPair } from '../members/relations';
import { contactObstacle, requireContactable, standingOfOther, type Standing } from '../members/visibility';
import { flagRepeats } from '../moderation/repeats';
import { notifyOf } from '../notifications/notify';
import { chatOf, startConversation } from './conversation';
import { presentMessage } from './presenter';
import { chats, messages, type MessageRow, type StoredAttachment } from './tables';
import { TIME_TO_ANSWER } from './unanswered';

/** One visible character can be made of any number of marks. */
const MAX_MESSAGE_KILOBYTES = 16;
const BLANK = /^[\s\p{Cc}\p{Default_Ignorable_Code_Point}]*$/u;

type Content = Pick<MessageRow, 'text' | 'attachment'>;

export interface Sent {
  message: Message;
  /** The sender's balance after paying for it. */
  credits: number;
}

export function checkText(text: string, max: number): FieldFault | undefined {
  if (BLANK.test(text)) return { fault: 'message_empty' };
  if (Buffer.byteLength(text) > MAX_MESSAGE_KILOBYTES * 1024) {
    return { fault: 'message_too_large', values: { kilobytes: MAX_MESSAGE_KILOBYTES } };
  }
  // Counting what is visible is slow, and never gives more than the plain length.
  return text.length > max && visibleLength(text) > max ? { fault: 'too_long', values: { max } } : undefined;
}

function isOverLimit(member: Member, { conversation }: Standing): boolean {
  return !conversation && conversationsLeft(member) === 0;
}

/** What `sendMessage` would refuse for, whatever the text and the balance. */
export function sendObstacle(member: Member, standing: Standing): ChatObstacle | null {
  return contactObstacle(member, standing) ?? (isOverLimit(member, standing) ? 'conversation_limit' : null);
}

function requireWritable(member: Member, standing: Standing): void {
  requireContactable(member, standing);
  if (isOverLimit(member, standing)) {
    throw new Refusal(403, 'conversation_limit', { values: { max: FREE_CONVERSATIONS } });
  }
  if (standing.profile.fictional && !member.account.fictionalConfirmedAt) {
    throw new Refusal(403, 'fictional_unconfirmed', { values: { name: standing.profile.name } });
  }
}

type NewMessage = Content & Pick<MessageRow, 'conversationId' | 'senderId' | 'sentAt' | 'answerDueAt'>;

/** Stores a message and makes it the last of both members' chats. */
const insertMessage = prepared((db, { to, ...values }: Slots<NewMessage & { to: number }>) => {
  const sent = db.$with('sent').as(db.insert(messages).values(values).returning());
  const lastMessageId = sql`(select id from ${sent})`;
  const mine = db.update(chats).set({ lastMessageId }).where(chatOf(values.senderId, to));
  const theirs = db
    .update(chats)
    .set({ lastMessageId, unread: sql`${chats.unread} + 1`, partnerWrote: true })
    .where(chatOf(to, values.senderId));
  return db.with(sent, db.$with('mine').as(mine), db.$with('theirs').as(theirs)).select().from(sent);
});

async function store(tx: MemberServices, standing: Standing, content: Content): Promise<MessageRow> {
  const { db, clock, member } = tx;
  const to = standing.profile;
  const conversation = standing.conversation ?? (await startConversation(tx, to.id));
  return only(
    await insertMessage(db, {
      to: to.id,
      conversationId: conversation,
      senderId: member.id,
      ...content,
      sentAt: clock.now(),
      answerDueAt: to.fictional ? fromNow(clock, TIME_TO_ANSWER) : null,
    }),
  );
}

async function tellBoth(tx: MemberServices, standing: Standing, row: MessageRow): Promise<void> {
  const [from, to] = [tx.member.id, standing.profile.id];
  const arrival = {
    type: 'message',
    conversation: row.conversationId,
    profile: from,
    message: row.id,
  } as const;
  await together(
    announceEach(tx, { member: from, event: { ...arrival, profile: to } }, { member: to, event: arrival }),
    standing.hasAccount ? notifyOf(tx, to, arrival) : Promise.resolve(),
  );
}

function send(ctx: MemberServices, to: number, content: Content): Promise<Sent> {
  const cost = costOf(kindOf(content), ctx.site.settings);
  return inTransaction(ctx, async (unlocked) => {
    const [member, , standing] = await together(
      // Parallel sends must see each other's debits and started conversations.
      lockMember(unlocked.db, ctx.member.id),
      // A conversation's messages must commit in the order of their ids: reading and paging rely on it.
      lockPair(unlocked.db, ctx.member.id, to),
      standingOfOther(unlocked, to),
    );
    requireWritable(member, standing);

    const tx = { ...unlocked, member };
    const row = await store(tx, standing, content);
    const [, credits] = await together(
      tellBoth(tx, standing, row),
      spendCredits(tx, member.id, cost, { reason: 'message', id: row.id }),
      flagRepeats(tx, row.text),
    );
    return { message: presentMessage(row, false), credits };
  });
}

export async function sendMessage(ctx: MemberServices, to: number, typed: string): Promise<Sent> {
  const text = typed.trim();
  requireValid({ text: checkText(text, ctx.site.settings.message_length) });
  return send(ctx, to, { text, attachment: null });
}

export function sendAttachment(ctx: MemberServices, to: number, attachment: StoredAttachment): Promise<Sent> {
  return send(ctx, to, { text: '', attachment });
}
