import { and, eq, sql, type SQL, type Table } from 'drizzle-orm';
import { takeTurn, type Db, type OrSlot } from '../base/database';
import { chats } from '../chat/tables';
import { likes } from '../likes/tables';
import { reports } from '../reports/tables';
import { blocks, profiles } from './tables';

function hasRow(table: Table, ...conditions: SQL[]): SQL<boolean> {
  return sql`exists (select from ${table} where ${and(...conditions)})`;
}

type Relation = 'blocks' | 'isBlocked' | 'likes' | 'isLiked' | 'hasChat' | 'wrote' | 'isReported';

/** What the row of `profiles` in a query did to this member, or they to it. */
export function relationTo(member: OrSlot<number>): Record<Relation, SQL<boolean>> {
  const chat = [eq(chats.profileId, member), eq(chats.partnerId, profiles.id)];
  return {
    blocks: hasRow(blocks, eq(blocks.blockerId, profiles.id), eq(blocks.blockedId, member)),
    isBlocked: hasRow(blocks, eq(blocks.blockerId, member), eq(blocks.blockedId, profiles.id)),
    likes: hasRow(likes, eq(likes.likerId, profiles.id), eq(likes.likedId, member)),
    isLiked: hasRow(likes, eq(likes.likerId, member), eq(likes.likedId, profiles.id)),
    isReported: hasRow(reports, eq(reports.reporterId, member), eq(reports.profileId, profiles.id)),
    hasChat: hasRow(chats, ...chat),
    wrote: hasRow(chats, ...chat, eq(chats.partnerWrote, true)),
  };
}

/** The id of this member's conversation with the row of `profiles` in a query. */
export function conversationWith(member: OrSlot<number>): SQL<number | null> {
  const chat = and(eq(chats.profileId, member), eq(chats.partnerId, profiles.id));
  return sql`(select conversation_id from ${chats} where ${chat})`.mapWith(Number);
}

/**
 * Makes likes, messages and blocks between two members take turns until the transaction ends.
 * Lock the member first if you need both, or two requests can wait for each other.
 */
export function lockPair(db: Db, one: number, other: number): Promise<void> {
  return takeTurn(db, `pair ${Math.min(one, other)} ${Math.max(one, other)}`);
}
