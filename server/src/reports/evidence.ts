import type { Gender } from '@kindling/shared/contract';
import { ageOn } from '@kindling/shared/rules';
import { and, desc, eq, gt, lte } from 'drizzle-orm';
import { chatOf } from '../chat/conversation';
import { chatPhotoKey } from '../chat/photo-files';
import { chats, messages, type MessageRow, type StoredAttachment } from '../chat/tables';
import type { MemberServices } from '../http/context';
import type { ProfileRow } from '../members/tables';
import { albumOf } from '../photos/album';
import { filenamesOf, photoStorageKey } from '../photos/files';
import { todayOn } from '../sites/site';
import type { Item } from './item';

/** How many are kept on each side of a reported message. For another item, as many of the latest. */
const SURROUNDING_MESSAGES = 10;

/** A report's item and what was around it, as they were. Each `file` is a name in the evidence folder. */
export interface Evidence {
  profile: { name: string; age: number; gender: Gender; country: string; city: string | null; about: string };
  photos: { id: number; file: string | null }[];
  messages: {
    id: number;
    sender: number;
    text: string;
    attachment: StoredAttachment | null;
    file: string | null;
    sentAt: string;
  }[];
}

export function evidenceFolder(site: number, report: number): string {
  return `sites/${site}/evidence/${report}`;
}

async function messagesAround(
  { db, member }: MemberServices,
  partner: number,
  item: Item,
): Promise<MessageRow[]> {
  const [chat] = await db.select().from(chats).where(chatOf(member.id, partner));
  if (!chat) return [];
  const inChat = eq(messages.conversationId, chat.conversationId);
  const middle = item.kind === 'message' ? item.id : chat.lastMessageId;
  const before = await db
    .select()
    .from(messages)
    .where(and(inChat, lte(messages.id, middle)))
    .orderBy(desc(messages.id))
    .limit(SURROUNDING_MESSAGES + 1);
  const after = await db
    .select()
    .from(messages)
    .where(and(inChat, gt(messages.id, middle)))
    .orderBy(messages.id)
    .limit(SURROUNDING_MESSAGES);
  return [...before.reverse(), ...after];
}

/** Copies the pictures, so that neither deleting them nor erasing their owner takes them from staff. */
export async function collectEvidence(
  tx: MemberServices,
  report: number,
  owner: ProfileRow,
  item: Item,
): Promise<Evidence> {
  const { db, site, storage } = tx;
  async function copy(source: string, file: string): Promise<string | null> {
    const content = await storage.get(source);
    if (!content) return null;
    await storage.put(`${evidenceFolder(site.id, report)}/${file}`, content);
    return file;
  }

  const { name, gender, country, city, about } = owner;
  const age = ageOn(todayOn(tx), owner.dateOfBirth);
  const evidence: Evidence = {
    profile: { name, age, gender, country, city, about },
    photos: [],
    messages: [],
  };

  for (const photo of await albumOf(db, owner.id)) {
    if (item.kind !== 'profile' && !(item.kind === 'photo' && item.id === photo.id)) continue;
    const source = photoStorageKey(site.id, filenamesOf(photo).full);
    evidence.photos.push({ id: photo.id, file: await copy(source, `photo-${photo.id}.webp`) });
  }
  for (const { id, senderId, text, attachment, sentAt } of await messagesAround(tx, owner.id, item)) {
    // The reporter's own pictures prove nothing about the other, and stay private.
    const file =
      attachment?.kind === 'photo' && senderId === owner.id
        ? await copy(chatPhotoKey(site.id, senderId, attachment), `message-${id}.webp`)
        : null;
    evidence.messages.push({ id, sender: senderId, text, attachment, file, sentAt: sentAt.toISOString() });
  }
  return evidence;
}
