import type { Gender } from '@kindling/shared/contract';
import { ageOn } from '@kindling/shared/rules';
import { and, desc, eq, gt, lte } from 'drizzle-orm';
import { chatOf } from '../chat/conversation';
import { chatPhotoKey } from '../chat/photo-files';
import { chats, messages, type MessageRow, type StoredAttachment } from '../chat/tables';
import type { MemberServices, SiteServices } from '../http/context';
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

/** Pictures are copied, so that neither deleting them nor erasing their owner takes them from staff. */
async function copy(tx: SiteServices, report: number, source: string, file: string): Promise<string | null> {
  const content = await tx.storage.get(source, tx.db);
  if (!content) return null;
  await tx.storage.put(`${evidenceFolder(tx.site.id, report)}/${file}`, content);
  return file;
}

export function describeProfile(ctx: SiteServices, owner: ProfileRow): Evidence['profile'] {
  const { name, gender, country, city, about } = owner;
  return { name, age: ageOn(todayOn(ctx), owner.dateOfBirth), gender, country, city, about };
}

/** The evidence without any messages. */
export async function copyProfile(
  tx: SiteServices,
  report: number,
  owner: ProfileRow,
  item: Item,
): Promise<Evidence> {
  const evidence: Evidence = { profile: describeProfile(tx, owner), photos: [], messages: [] };
  for (const photo of await albumOf(tx.db, owner.id)) {
    if (item.kind !== 'profile' && !(item.kind === 'photo' && item.id === photo.id)) continue;
    const source = photoStorageKey(tx.site.id, filenamesOf(photo).full);
    evidence.photos.push({ id: photo.id, file: await copy(tx, report, source, `photo-${photo.id}.webp`) });
  }
  return evidence;
}

export async function collectEvidence(
  tx: MemberServices,
  report: number,
  owner: ProfileRow,
  item: Item,
): Promise<Evidence> {
  const evidence = await copyProfile(tx, report, owner, item);
  for (const { id, senderId, text, attachment, sentAt } of await messagesAround(tx, owner.id, item)) {
    // The reporter's own pictures prove nothing about the other, and stay private.
    const file =
      attachment?.kind === 'photo' && senderId === owner.id
        ? await copy(tx, report, chatPhotoKey(tx.site.id, senderId, attachment), `message-${id}.webp`)
        : null;
    evidence.messages.push({ id, sender: senderId, text, attachment, file, sentAt: sentAt.toISOString() });
  }
  return evidence;
}
