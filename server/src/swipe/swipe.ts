import { SWIPE_LIKES_PER_DAY } from '@kindling/shared/rules';
import { and, eq, isNotNull } from 'drizzle-orm';
import { SECOND } from '../base/clock';
import { takeTurn } from '../base/database';
import { Refusal } from '../base/refusal';
import type { MemberServices } from '../http/context';
import { like } from '../likes/like';
import { requireContactable, standingOfOther } from '../members/visibility';
import { todayOn } from '../sites/site';
import { allowanceOf } from './allowance';
import { swipes } from './tables';

export async function passCard(tx: MemberServices, card: number): Promise<void> {
  await standingOfOther(tx, card);
  await tx.db
    .insert(swipes)
    .values({ playerId: tx.member.id, cardId: card, createdAt: tx.clock.now() })
    .onConflictDoNothing();
}

async function requireLikeLeft(tx: MemberServices): Promise<void> {
  const { likes_left, renews_at } = await allowanceOf(tx);
  if (likes_left > 0) return;
  const retryAfterSeconds = Math.ceil((Date.parse(renews_at) - tx.clock.now().getTime()) / SECOND);
  throw new Refusal(429, 'swipe_limit', { values: { max: SWIPE_LIKES_PER_DAY }, retryAfterSeconds });
}

/** Gives whether it made a match. A card that was liked before, here or elsewhere, costs nothing. */
export async function likeCard(tx: MemberServices, card: number): Promise<boolean> {
  const { db, member } = tx;
  // Parallel swipes must see the likes that the others used.
  await takeTurn(db, `swipes ${member.id}`);
  const standing = await standingOfOther(tx, card);
  requireContactable(member, standing);
  const paid = and(eq(swipes.playerId, member.id), eq(swipes.cardId, card), isNotNull(swipes.likedOn));
  if (standing.liked || (await db.$count(swipes, paid)) > 0) {
    await passCard(tx, card);
    return like(tx, card);
  }

  await requireLikeLeft(tx);
  const likedOn = todayOn(tx);
  await db
    .insert(swipes)
    .values({ playerId: member.id, cardId: card, likedOn, createdAt: tx.clock.now() })
    .onConflictDoUpdate({ target: [swipes.playerId, swipes.cardId], set: { likedOn } });
  return like(tx, card);
}
