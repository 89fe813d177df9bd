import { and, eq, gt, or } from 'drizzle-orm';
import { inTransaction } from '../base/database';
import { announce } from '../base/events';
import type { MemberServices } from '../http/context';
import { isShown, openTo } from '../members/visibility';
import { chatOf, lockChat } from './conversation';
import { chats, messages } from './tables';

/** Marks a conversation as read up to and including a message. It never moves back. */
export async function markRead(ctx: MemberServices, conversation: number, upTo: number): Promise<void> {
  await inTransaction(ctx, async (tx) => {
    const { db, member } = tx;
    const chat = await lockChat(tx, conversation);
    const partner = chat.partnerId;
    const message = Math.min(upTo, chat.lastMessageId);
    if (message <= chat.readMessageId) return;

    const later = await db.$count(
      messages,
      and(
        eq(messages.conversationId, conversation),
        eq(messages.senderId, partner),
        gt(messages.id, message),
      ),
    );
    // What a block or a deletion cleared must not come back as unread.
    const unread = Math.min(later, chat.unread);
    await db.update(chats).set({ readMessageId: message, unread }).where(chatOf(member.id, partner));

    const event = { type: 'read', conversation, reader: member.id, message } as const;
    await announce(tx, member.id, event);
    if (await isShown(tx, openTo(partner))) await announce(tx, partner, event);
  });
}

/** Leaves nothing unread on either side, but tells neither that the other has read it. */
export async function clearUnread(tx: MemberServices, partner: number): Promise<void> {
  const sides = await tx.db
    .update(chats)
    .set({ unread: 0 })
    .where(or(chatOf(tx.member.id, partner), chatOf(partner, tx.member.id)))
    .returning();
  for (const { profileId: reader, conversationId: conversation, lastMessageId: message } of sides) {
    await announce(tx, reader, { type: 'read', conversation, reader, message });
  }
}
