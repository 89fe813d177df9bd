import { and, inArray, not } from 'drizzle-orm';
import { translate } from '../base/messages';
import type { MemberServices } from '../http/context';
import { likes } from '../likes/tables';
import { likeLines, messageLine, unreadFrom } from './deeds';
import { labelledName, type Notice } from './notice';
import { switchesOf } from './switches';
import type { ArrivalRow } from './tables';

export function sendersOf(arrived: ArrivalRow[], kind: ArrivalRow['kind']): number[] {
  return arrived.filter((arrival) => arrival.kind === kind).map(({ senderId }) => senderId);
}

/** One mail for all messages and likes that the member has not seen. It never holds what was written. */
export async function activityNotice(
  ctx: MemberServices,
  arrived: ArrivalRow[],
): Promise<Notice | undefined> {
  const { language } = ctx.member.account;
  const switches = await switchesOf(ctx);
  const wanted = arrived.filter(({ type }) => switches[type].email);
  const unread = await unreadFrom(ctx, sendersOf(wanted, 'message'));
  const liked = await likeLines(ctx, and(inArray(likes.likerId, sendersOf(wanted, 'like')), not(likes.seen)));
  const links = [
    ...unread.map(({ profile, conversation }) => messageLine(ctx, profile, conversation)),
    ...liked,
  ];
  const [first] = links;
  if (!first) return undefined;

  const told = wanted.filter(({ kind, senderId }) =>
    kind === 'like' ? liked.length > 0 : unread.some(({ profile }) => profile.id === senderId),
  );
  const page = unread.length > 0 ? 'chats' : 'likes';
  const holds = unread.length > 0 && liked.length > 0 ? 'both' : page;
  return {
    types: [...new Set(told.map(({ type }) => type))],
    subject:
      links.length > 1 ? translate(language, `notice.activity.${holds}`) : first.label.replace(/\.$/, ''),
    paragraphs: [],
    lists: [{ links }],
    action: { label: translate(language, `notice.open.${page}`), path: `/${page}` },
  };
}

export async function unreadNotice(ctx: MemberServices, senders: number[]): Promise<Notice | undefined> {
  const unread = await unreadFrom(ctx, senders);
  if (unread.length === 0) return undefined;

  const { language } = ctx.member.account;
  const subject = translate(language, 'notice.unread.subject');
  const names = new Intl.ListFormat(language).format(unread.map(({ profile }) => labelledName(ctx, profile)));
  return {
    types: ['unread_message_reminders'],
    subject,
    summary: `${subject}\n${names}`,
    paragraphs: [],
    lists: [{ links: unread.map(({ profile, conversation }) => messageLine(ctx, profile, conversation)) }],
    action: { label: translate(language, 'notice.open.chats'), path: '/chats' },
  };
}
