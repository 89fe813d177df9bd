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

const returned = alias(likes, 'returned');

export async function listLikes(ctx: MemberServices): Promise<AnswerOf<'GET /api/likes.php'>> {
  const { db, member } = ctx;
  const select = (join: SQL | undefined) =>
    db
      .select({ profile: profiles, seen: likes.seen, automatic: likes.automatic })
      .from(likes)
      .innerJoin(profiles, join);

  const [sent, received, matches, newLikes] = await Promise.all([
    select(and(eq(likes.likerId, member.id), eq(profiles.id, likes.likedId), visibleTo(ctx)))
      .orderBy(desc(likes.createdAt), desc(profiles.id))
      .limit(MAX_LISTED_LIKES),
    select(receivedBy(ctx))
      .orderBy(likes.seen, desc(likes.createdAt), desc(profiles.id))
      .limit(MAX_LISTED_LIKES),
    select(receivedBy(ctx))
      .innerJoin(returned, and(eq(returned.likerId, member.id), eq(returned.likedId, profiles.id)))
      .orderBy(desc(sql`greatest(${likes.createdAt}, ${returned.createdAt})`), desc(profiles.id))
      .limit(MAX_LISTED_LIKES),
    countNewLikes(ctx),
  ]);
  const summarise = await summariser(ctx, [...sent, ...received, ...matches]);
  const asLiker = (row: (typeof received)[number]): Liker => ({
    ...summarise(row),
    like_new: !row.seen,
    like_automatic: row.automatic,
  });
  return {
    profiles: sent.map(summarise),
    liked_by: received.map(asLiker),
    matches: matches.map(asLiker),
    new_likes: newLikes,
  };
}
