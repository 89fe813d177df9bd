import { and, eq, inArray, notInArray } from 'drizzle-orm';
import type { MemberServices } from '../http/context';
import type { Exported, PersonalData } from '../http/domain';
import { nameUnlessLeft } from '../members/deleted';
import { profiles } from '../members/tables';
import { chatPhotoFolder, chatPhotoKey } from './photo-files';
import { chats, conversations, messages } from './tables';

/** Only what the member sent: the other half of a conversation is the partner's. */
async function exportChats({ db, site, member }: MemberServices): Promise<Exported> {
  const documents: Record<string, unknown> = {};
  const files: Record<string, string> = {};
  const partners = await db
    .select({ conversation: chats.conversationId, member: profiles.id, name: nameUnlessLeft })
    .from(chats)
    .innerJoin(profiles, eq(profiles.id, chats.partnerId))
    .where(eq(chats.profileId, member.id));

  for (const { conversation, ...partner } of partners) {
    const rows = await db
      .select()
      .from(messages)
      .where(and(eq(messages.conversationId, conversation), eq(messages.senderId, member.id)))
      .orderBy(messages.id);
    const sent = rows.map(({ id, sentAt, text, attachment }) => {
      if (attachment?.kind !== 'photo') return { sentAt, text, ...attachment };
      const photo = `chats/photo-${id}.webp`;
      files[photo] = chatPhotoKey(site.id, member.id, attachment);
      return { sentAt, photo };
    });
    documents[`chats/${conversation}`] = { with: partner, sent };
  }
  return { documents, files };
}

async function eraseChats({ db, storage, site, member }: MemberServices): Promise<void> {
  const own = eq(chats.profileId, member.id);
  const sent = eq(messages.senderId, member.id);
  // A partner's row in the chat list hangs on the last message, so that one is emptied instead.
  const last = db.select({ id: chats.lastMessageId }).from(chats).where(own);
  await db.delete(messages).where(and(sent, notInArray(messages.id, last)));
  await db
    .update(messages)
    .set({ text: '', attachment: null, withheld: false, answerDueAt: null })
    .where(sent);
  await db.update(chats).set({ unread: 0 }).where(eq(chats.partnerId, member.id));
  await db.update(chats).set({ unread: 0 }).where(own);
  await storage.remove(chatPhotoFolder(site.id, member.id));

  const abandoned = await db
    .select({ id: chats.conversationId })
    .from(chats)
    .innerJoin(profiles, eq(profiles.id, chats.partnerId))
    .where(and(own, eq(profiles.status, 'erased')));
  const ids = abandoned.map(({ id }) => id);
  await db.delete(messages).where(inArray(messages.conversationId, ids));
  await db.delete(chats).where(inArray(chats.conversationId, ids));
  await db.delete(conversations).where(inArray(conversations.id, ids));
}

export const chatData: PersonalData = {
  tables: [conversations, chats, messages],
  export: exportChats,
  erase: eraseChats,
};
