import { and, count, eq, not, type SQL } from 'drizzle-orm';
import { only } from '../base/database';
import type { MemberServices } from '../http/context';
import { preparedFor, type LoggedInOnlooker } from '../members/onlooker';
import { profiles } from '../members/tables';
import { inWorldOf, likeShownTo } from '../members/visibility';
import { likes } from './tables';

/** Joins the likes that the member may see to their likers' profiles. */
export function receivedBy(viewer: LoggedInOnlooker): SQL | undefined {
  const { id } = viewer.member;
  return and(eq(likes.likedId, id), eq(profiles.id, likes.likerId), inWorldOf(viewer), likeShownTo(id));
}

const countUnseen = preparedFor((db, viewer: LoggedInOnlooker) =>
  db.select({ total: count() }).from(likes).innerJoin(profiles, receivedBy(viewer)).where(not(likes.seen)),
);

export async function countNewLikes(ctx: MemberServices): Promise<number> {
  return only(await countUnseen(ctx, {})).total;
}
