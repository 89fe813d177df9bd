import { and, eq, gt, sum } from 'drizzle-orm';
import { only } from '../base/database';
import type { MemberServices } from '../http/context';
import { profiles } from '../members/tables';
import { inWorldOf } from '../members/visibility';
import { chats } from './tables';

export async function countUnreadMessages(ctx: MemberServices): Promise<number> {
  const rows = await ctx.db
    .select({ total: sum(chats.unread) })
    .from(chats)
    .innerJoin(profiles, eq(profiles.id, chats.partnerId))
    .where(and(eq(chats.profileId, ctx.member.id), gt(chats.unread, 0), inWorldOf(ctx)));
  return Number(only(rows).total);
}
