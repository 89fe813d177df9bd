import type { SwipeAllowance } from '@kindling/shared/contract';
import { calendarDateIn, SWIPE_LIKES_PER_DAY } from '@kindling/shared/rules';
import { and, eq } from 'drizzle-orm';
import { MINUTE } from '../base/clock';
import type { MemberServices } from '../http/context';
import { todayOn } from '../sites/site';
import { swipes } from './tables';

/** In every time zone a day starts on a quarter of an hour, whatever summer time does to its length. */
const QUARTER = 15 * MINUTE;

function startOfTomorrow(ctx: MemberServices): Date {
  const today = todayOn(ctx);
  let time = Math.floor(ctx.clock.now().getTime() / QUARTER) * QUARTER;
  while (calendarDateIn(ctx.site.settings.time_zone, new Date(time)) <= today) time += QUARTER;
  return new Date(time);
}

export async function allowanceOf(ctx: MemberServices): Promise<SwipeAllowance> {
  const used = await ctx.db.$count(
    swipes,
    and(eq(swipes.playerId, ctx.member.id), eq(swipes.likedOn, todayOn(ctx))),
  );
  return { likes_left: SWIPE_LIKES_PER_DAY - used, renews_at: startOfTomorrow(ctx).toISOString() };
}
