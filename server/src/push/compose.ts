import type { PushedMessage } from '@kindling/shared/contract';
import { and, eq, lt, not, type SQL } from 'drizzle-orm';
import { chatOf } from '../chat/conversation';
import { kindOfMessage } from '../chat/kind';
import { chats } from '../chat/tables';
import type { MemberServices } from '../http/context';
import { likes } from '../likes/tables';
import { profiles, type ProfileRow } from '../members/tables';
import { likeShownTo, visibleTo } from '../members/visibility';
import { likeLine, messageLine, typeOfDeed } from '../notifications/deeds';
import { errandNotice } from '../notifications/errands';
import type { Deed, Errand } from '../notifications/notice';
import { switchesOf } from '../notifications/switches';

export type Occasion = Deed | Errand;

type Content = Pick<PushedMessage, 'body' | 'tag' | 'path'>;

/** Nobody, if the member may no longer see them, or has seen what they did in the meantime. */
async function findSender(ctx: MemberServices, deed: Deed): Promise<ProfileRow | undefined> {
  const { db, member } = ctx;
  const { profile } = deed;
  const isNews =
    deed.type === 'message'
      ? db.$count(
          chats,
          and(
            chatOf(member.id, profile),
            lt(chats.readMessageId, deed.message),
            lt(chats.deletedMessageId, deed.message),
          ),
        )
      : db.$count(likes, and(eq(likes.likerId, profile), eq(likes.likedId, member.id), not(likes.seen)));
  if ((await isNews) === 0) return undefined;

  const shown: SQL | undefined = deed.type === 'message' ? undefined : likeShownTo(member.id);
  const [sender] = await db
    .select()
    .from(profiles)
    .where(and(eq(profiles.id, profile), visibleTo(ctx), shown));
  return sender;
}

async function tellDeed(ctx: MemberServices, deed: Deed): Promise<Content | undefined> {
  const isWanted = (await switchesOf(ctx))[await typeOfDeed(ctx, deed)].push;
  const sender = isWanted && (await findSender(ctx, deed));
  if (!sender) return undefined;

  const { label, path, tag } =
    deed.type === 'message'
      ? {
          ...messageLine(ctx, sender, deed.conversation, await kindOfMessage(ctx, deed.message)),
          tag: `chat-${deed.conversation}`,
        }
      : { ...likeLine(ctx, sender, deed.type === 'match'), tag: `like-${sender.id}` };
  return { body: label, path, tag };
}

async function tellErrand(ctx: MemberServices, errand: Errand): Promise<Content | undefined> {
  const notice = await errandNotice(ctx, errand, 'push');
  const tag = errand.type === 'campaign' ? `campaign-${errand.campaign.id}` : errand.type;
  return notice && { body: notice.summary ?? notice.subject, path: notice.action.path, tag };
}

/** The notification for the member, in their language, if they want it and there is still something to tell. */
export async function composePush(
  ctx: MemberServices,
  occasion: Occasion,
): Promise<PushedMessage | undefined> {
  const content = await ('profile' in occasion ? tellDeed(ctx, occasion) : tellErrand(ctx, occasion));
  return content && { title: ctx.site.settings.name, language: ctx.member.account.language, ...content };
}
