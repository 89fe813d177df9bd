import { and, eq, not, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { SiteServices } from '../http/context';
import { likes } from '../likes/tables';
import { profiles } from '../members/tables';

/** A subquery of the site's likes between real members, each with the moment of the like in return. */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- Drizzle derives row types from it.
export function realLikes({ db, site }: SiteServices) {
  const [liked, back] = [alias(profiles, 'liked'), alias(likes, 'back')];
  return db
    .select({
      likerId: likes.likerId,
      premium: profiles.premium,
      at: likes.createdAt,
      backAt: sql<Date | null>`${back.createdAt}`.as('back_at'),
      // Two likes of the same moment still have one order.
      second:
        sql<boolean>`coalesce((${back.createdAt}, ${back.likerId}) < (${likes.createdAt}, ${likes.likerId}), false)`.as(
          'is_second',
        ),
    })
    .from(likes)
    .innerJoin(profiles, eq(profiles.id, likes.likerId))
    .innerJoin(liked, eq(liked.id, likes.likedId))
    .leftJoin(back, and(eq(back.likerId, likes.likedId), eq(back.likedId, likes.likerId)))
    .where(and(eq(profiles.siteId, site.id), not(profiles.fictional), not(liked.fictional)))
    .as('real_likes');
}
