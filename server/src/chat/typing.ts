import { announce } from '../base/events';
import type { MemberServices } from '../http/context';
import { contactObstacle, isShown, openTo, standingOfOther } from '../members/visibility';

/** Only inside a conversation that the member can write in: a stranger's draft is nobody's business. */
export async function tellTyping(ctx: MemberServices, partner: number): Promise<void> {
  const standing = await standingOfOther(ctx, partner);
  if (!standing.conversation || contactObstacle(ctx.member, standing)) return;
  if (await isShown(ctx, openTo(partner)))
    await announce(ctx, partner, { type: 'typing', profile: ctx.member.id });
}
