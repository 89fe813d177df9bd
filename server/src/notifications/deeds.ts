import type { MessageKind, NotificationType } from '@kindling/shared/rules';
import { and, desc, eq, gt, inArray, lt, not, sql, type SQL } from 'drizzle-orm';
import { ONE_ROW, only, type OrSlot } from '../base/database';
import { translate } from '../base/messages';
import type { Services } from '../base/services';
import { chats, messages } from '../chat/tables';
import type { MemberServices } from '../http/context';
import { likes } from '../likes/tables';
import { relationTo } from '../members/relations';
import { profiles, type ProfileRow } from '../members/tables';
import { likeShownTo, visibleTo } from '../members/visibility';
import type { LetterLink } from '../sites/letter';
import { labelledName, type Deed } from './notice';

export const MOST_LISTED = 10;

/** The switch that a message falls under. */
export function typeOfMessage(conversation: OrSlot<number>, message: OrSlot<number>): SQL<NotificationType> {
  const earlier = and(eq(messages.conversationId, conversation), lt(messages.id, message));
  return sql`case when exists (select from ${messages} where ${earlier})
    then 'new_messages' else 'new_conversations' end`;
}

export async function typeOfDeed({ db }: Services, deed: Deed): Promise<NotificationType> {
  if (deed.type !== 'message') return 'like';
  return only(await db.select({ type: typeOfMessage(deed.conversation, deed.message) }).from(ONE_ROW)).type;
}

export function messageLine(
  ctx: MemberServices,
  sender: ProfileRow,
  conversation: number,
  kind: MessageKind = 'text',
): LetterLink {
  const id = kind === 'text' ? 'push.message' : (`push.${kind}` as const);
  const label = translate(ctx.member.account.language, id, { name: labelledName(ctx, sender) });
  return { label, path: `/chats/${conversation}` };
}

export function likeLine(ctx: MemberServices, liker: ProfileRow, isMatch: boolean): LetterLink {
  const values = { name: labelledName(ctx, liker) };
  return {
    label: translate(ctx.member.account.language, isMatch ? 'push.match' : 'push.like', values),
    path: `/members/${liker.id}${isMatch ? '/chat' : ''}`,
  };
}

/** Those of these profiles that the member may still see, and has not read yet. */
export function unreadFrom(
  ctx: MemberServices,
  senders: number[],
): Promise<{ profile: ProfileRow; conversation: number }[]> {
  return ctx.db
    .select({ profile: profiles, conversation: chats.conversationId })
    .from(chats)
    .innerJoin(profiles, eq(profiles.id, chats.partnerId))
    .where(
      and(
        eq(chats.profileId, ctx.member.id),
        inArray(chats.partnerId, senders),
        gt(chats.unread, 0),
        visibleTo(ctx),
      ),
    )
    .orderBy(desc(chats.lastMessageId))
    .limit(MOST_LISTED);
}

/** The newest likes that meet a condition, and that the member may see. An automatic like is never told of. */
export async function likeLines(ctx: MemberServices, condition: SQL | undefined): Promise<LetterLink[]> {
  const { id } = ctx.member;
  const rows = await ctx.db
    .select({ profile: profiles, isMatch: relationTo(id).isLiked })
    .from(likes)
    .innerJoin(profiles, eq(profiles.id, likes.likerId))
    .where(and(eq(likes.likedId, id), not(likes.automatic), condition, visibleTo(ctx), likeShownTo(id)))
    .orderBy(desc(likes.createdAt), desc(profiles.id))
    .limit(MOST_LISTED);
  return rows.map(({ profile, isMatch }) => likeLine(ctx, profile, isMatch));
}
