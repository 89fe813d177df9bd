import { inTransaction } from '../base/database';
import { announce } from '../base/events';
import type { MemberServices } from '../http/context';
import { chatOf, lockChat } from './conversation';
import { chats } from './tables';

/** Hides the history from this member only. The partner is not told, not even that it was read. */
export async function deleteChat(ctx: MemberServices, conversation: number): Promise<void> {
  await inTransaction(ctx, async (tx) => {
    const { db, member } = tx;
    const { partnerId, lastMessageId } = await lockChat(tx, conversation);
    await db
      .update(chats)
      .set({ deletedMessageId: lastMessageId, unread: 0 })
      .where(chatOf(member.id, partnerId));
    await announce(tx, member.id, { type: 'chat-deleted', conversation, profile: partnerId });
  });
}
