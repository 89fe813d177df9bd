import type { AnswerOf, Liker } from '@kindling/shared/contract';
import { MAX_LISTED_LIKES } from '@kindling/shared/rules';
import { and, desc, eq, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { MemberServices } from '../http/context';
import { summariser } from '../members/presenter';
import { profiles } from '../members/tables';
import { visibleTo } from '../members/visibility';
import { countNewLikes, receivedBy } from './counts';
import { likes } from './tables';

const LISTS = ['profiles', 'liked_by', 'matches'] as const;

const returned = alias(likes, 'returned');

export async function listLikes(ctx: MemberServices, page: number): Promise<AnswerOf<'GET /api/likes.php'>> {
  const { db, member } = ctx;
  const select = (join: SQL | undefined) =>
    db
      .select({ profile: profiles, seen: likes.seen, automatic: likes.automatic })
      .from(likes)
      .innerJoin(profiles, join)
      .limit(MAX_LISTED_LIKES + 1)
      .offset((page - 1) * MAX_LISTED_LIKES);

  const [sent, received, matches, newLikes] = await Promise.all([
    select(and(eq(likes.likerId, member.id), eq(profiles.id, likes.likedId), visibleTo(ctx))).orderBy(
      desc(likes.createdAt),
      desc(profiles.id),
    ),
    select(receivedBy(ctx)).orderBy(likes.seen, desc(likes.createdAt), desc(profiles.id)),
    select(receivedBy(ctx))
      .innerJoin(returned, and(eq(returned.likerId, member.id), eq(returned.likedId, profiles.id)))
      .orderBy(desc(sql`greatest(${likes.createdAt}, ${returned.createdAt})`), desc(profiles.id)),
    countNewLikes(ctx),
  ]);
  const summarise = await summariser(ctx, [...sent, ...received, ...matches]);
  const asLiker = (row: (typeof received)[number]): Liker => ({
    ...summarise(row),
    like_new: !row.seen,
    like_automatic: row.automatic,
  });
  const lists = { profiles: sent, liked_by: received, matches };
  return {
    profiles: sent.slice(0, MAX_LISTED_LIKES).map(summarise),
    liked_by: received.slice(0, MAX_LISTED_LIKES).map(asLiker),
    matches: matches.slice(0, MAX_LISTED_LIKES).map(asLiker),
    has_more: LISTS.filter((name) => lists[name].length > MAX_LISTED_LIKES),
    new_likes: newLikes,
  };
}
