import { and, eq, gt, not } from 'drizzle-orm';
import sharp from 'sharp';
import type { Member } from '../accounts/member';
import { notFound, Refusal } from '../base/refusal';
import { randomToken } from '../base/tokens';
import type { MemberServices } from '../http/context';
import { convertPhoto } from '../photos/convert';
import { chatPhotoKey, type ChatPhotoSize } from './photo-files';
import { sendAttachment, type Sent } from './send';
import { chats, messages, type StoredPhoto } from './tables';

interface PreparedPhoto extends Record<ChatPhotoSize, Buffer> {
  photo: StoredPhoto;
}

function requirePremium({ profile }: Member): void {
  if (!profile.premium) throw new Refusal(403, 'photo_needs_premium');
}

export async function preparePhoto({ member }: MemberServices, file: Uint8Array): Promise<PreparedPhoto> {
  requirePremium(member);
  const { full, blurred } = await convertPhoto(file);
  const { width, height } = await sharp(full).metadata();
  return { full, blurred, photo: { kind: 'photo', key: randomToken(), width, height } };
}

export async function sendPhoto(tx: MemberServices, to: number, prepared: PreparedPhoto): Promise<Sent> {
  const sent = await sendAttachment(tx, to, prepared.photo);
  // The files come last, so that a refused or repeated upload leaves none behind.
  for (const size of ['blurred', 'full'] as const) {
    await tx.storage.put(chatPhotoKey(tx.site.id, tx.member.id, prepared.photo, size), prepared[size]);
  }
  return sent;
}

/** For the two partners only, and for each only while the message is in their history. */
export async function readPhoto(ctx: MemberServices, id: number, size: ChatPhotoSize): Promise<Buffer> {
  const [message] = await ctx.db
    .select({ sender: messages.senderId, attachment: messages.attachment, withheld: messages.withheld })
    .from(messages)
    .innerJoin(chats, eq(chats.conversationId, messages.conversationId))
    .where(
      and(
        eq(messages.id, id),
        not(messages.withheld),
        eq(chats.profileId, ctx.member.id),
        gt(messages.id, chats.deletedMessageId),
      ),
    );
  if (message?.attachment?.kind !== 'photo' || message.withheld) throw notFound();
  const content = await ctx.storage.get(chatPhotoKey(ctx.site.id, message.sender, message.attachment, size));
  if (!content) throw notFound();
  return content;
}
