import { and, count, eq, not, type SQL } from 'drizzle-orm';
import { only } from '../base/database';
import type { MemberServices } from '../http/context';
import { profiles } from '../members/tables';
import { inWorldOf, likeShownTo } from '../members/visibility';
import { likes } from './tables';

/** Joins the likes that the member may see to their likers' profiles. */
export function receivedBy(ctx: MemberServices): SQL | undefined {
  const { id } = ctx.member;
  return and(eq(likes.likedId, id), eq(profiles.id, likes.likerId), inWorldOf(ctx), likeShownTo(id));
}

export async function countNewLikes(ctx: MemberServices): Promise<number> {
  const rows = await ctx.db
    .select({ total: count() })
    .from(likes)
    .innerJoin(profiles, receivedBy(ctx))
    .where(not(likes.seen));
  return only(rows).total;
}
