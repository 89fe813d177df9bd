import { and, eq, not, or, type SQL } from 'drizzle-orm';
import { DAY } from '../base/clock';
import { inTransaction } from '../base/database';
import { announce } from '../base/events';
import { Refusal } from '../base/refusal';
import type { MemberServices } from '../http/context';
import { countUse } from '../http/rate-limit';
import { lockPair } from '../members/relations';
import { profiles } from '../members/tables';
import {
  isShown,
  likeShownTo,
  requireContactable,
  standingOfOther,
  type Standing,
} from '../members/visibility';
import { notifyOf } from '../notifications/notify';
import { todayOn } from '../sites/site';
import { likes } from './tables';

const LIKES_PER_DAY = 200;

function likeOf(liker: number, liked: number): SQL | undefined {
  return and(eq(likes.likerId, liker), eq(likes.likedId, liked));
}

/** Counted apart from the likes themselves, so that taking one back gives none back. */
async function useDailyLike(tx: MemberServices): Promise<void> {
  // The date in the key ends the day; the window only has to outlast one of 25 hours.
  const { count } = await countUse(tx, `likes ${tx.member.id} ${todayOn(tx)}`, 2 * DAY);
  if (count > LIKES_PER_DAY) throw new Refusal(429, 'like_limit', { values: { max: LIKES_PER_DAY } });
}

async function announceChange(tx: MemberServices, other: number, otherNotices: boolean): Promise<void> {
  await announce(tx, tx.member.id, { type: 'like', profile: other });
  if (otherNotices) await announce(tx, other, { type: 'like', profile: tx.member.id });
}

/** Gives whether the two like each other now. A like can be returned also when today's are used up. */
export async function like(ctx: MemberServices, to: number): Promise<boolean> {
  return inTransaction(ctx, async (tx) => {
    const { db, member } = tx;
    // Of two members who like each other at the same moment, this lets the second see the first.
    await lockPair(db, member.id, to);
    const standing = await standingOfOther(tx, to);
    requireContactable(member, standing);
    const match = standing.likesMe;
    if (standing.liked) return match;

    if (match) await db.update(likes).set({ seen: true }).where(likeOf(to, member.id));
    else await useDailyLike(tx);
    await db.insert(likes).values({ likerId: member.id, likedId: to, createdAt: tx.clock.now() });

    const shown = await isShown(tx, likeShownTo(to));
    await announceChange(tx, to, shown);
    if (match && shown) await announce(tx, to, { type: 'match', profile: member.id });
    if (shown && standing.hasAccount) {
      await notifyOf(tx, to, { type: match ? 'match' : 'like', profile: member.id });
    }
    return match;
  });
}

export async function takeLikeBack(tx: MemberServices, from: number): Promise<void> {
  await lockPair(tx.db, tx.member.id, from);
  const wasShown = await isShown(tx, likeShownTo(from));
  await tx.db.delete(likes).where(likeOf(tx.member.id, from));
  await announceChange(tx, from, wasShown);
}

/** Removes the likes in both directions. The caller holds the pair's lock. */
export async function endLikes(tx: MemberServices, { profile, likesMe }: Standing): Promise<void> {
  const otherNotices = likesMe || (await isShown(tx, likeShownTo(profile.id)));
  await tx.db.delete(likes).where(or(likeOf(tx.member.id, profile.id), likeOf(profile.id, tx.member.id)));
  await announceChange(tx, profile.id, otherNotices);
}

/** A like that is still hidden stays new for when it shows. */
export async function markLikeSeen(ctx: MemberServices, liker: number): Promise<void> {
  const { db, member } = ctx;
  const marked = await db
    .update(likes)
    .set({ seen: true })
    .from(profiles)
    .where(and(likeOf(liker, member.id), not(likes.seen), eq(profiles.id, liker), likeShownTo(member.id)))
    .returning({ liker: likes.likerId });
  if (marked.length > 0) await announceChange(ctx, liker, false);
}
