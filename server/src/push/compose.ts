import type { PushedMessage } from '@kindling/shared/contract';
import { and, eq, lt, not, type SQL } from 'drizzle-orm';
import { translate } from '../base/messages';
import { chatOf } from '../chat/conversation';
import { chats } from '../chat/tables';
import type { MemberServices } from '../http/context';
import { likes } from '../likes/tables';
import { profiles, type ProfileRow } from '../members/tables';
import { likeShownTo, visibleTo } from '../members/visibility';
import { wordingIn } from '../sites/wording';

/** What `profile` did to the member. */
export type Occasion =
  | { type: 'message'; profile: number; conversation: number; message: number }
  | { type: 'like' | 'match'; profile: number };

/** Nobody, if the member may no longer see them, or has seen what they did in the meantime. */
async function findSender(ctx: MemberServices, occasion: Occasion): Promise<ProfileRow | undefined> {
  const { db, member } = ctx;
  const { profile } = occasion;
  const isNews =
    occasion.type === 'message'
      ? db.$count(
          chats,
          and(
            chatOf(member.id, profile),
            lt(chats.readMessageId, occasion.message),
            lt(chats.deletedMessageId, occasion.message),
          ),
        )
      : db.$count(likes, and(eq(likes.likerId, profile), eq(likes.likedId, member.id), not(likes.seen)));
  if ((await isNews) === 0) return undefined;

  const shown: SQL | undefined = occasion.type === 'message' ? undefined : likeShownTo(member.id);
  const [sender] = await db
    .select()
    .from(profiles)
    .where(and(eq(profiles.id, profile), visibleTo(ctx), shown));
  return sender;
}

function placeOf(occasion: Occasion): Pick<PushedMessage, 'tag' | 'path'> {
  if (occasion.type === 'message') {
    return { tag: `chat-${occasion.conversation}`, path: `/chats/${occasion.conversation}` };
  }
  const page = `/members/${occasion.profile}`;
  return { tag: `like-${occasion.profile}`, path: occasion.type === 'match' ? `${page}/chat` : page };
}

/** The notification for the member, in their language, if there is still something to tell. */
export async function composePush(
  ctx: MemberServices,
  occasion: Occasion,
): Promise<PushedMessage | undefined> {
  const sender = await findSender(ctx, occasion);
  if (!sender) return undefined;

  const { language } = ctx.member.account;
  const { name: title, fictional_singular } = ctx.site.settings;
  const label = wordingIn(language, fictional_singular) || translate(language, 'push.fictional.label');
  const name = sender.fictional
    ? translate(language, 'push.fictional.name', { name: sender.name, label })
    : sender.name;
  const texts = { message: 'push.message', like: 'push.like', match: 'push.match' } as const;
  return { title, body: translate(language, texts[occasion.type], { name }), language, ...placeOf(occasion) };
}
