import type { ProfileSummary } from '@kindling/shared/contract';
import { and, desc, eq, sql } from 'drizzle-orm';
import type { MemberServices } from '../http/context';
import { summariser } from './presenter';
import { blocks, profiles } from './tables';
import { inWorldOf, notDeleted, picturedInBlockListOf } from './visibility';

export async function listBlocked(ctx: MemberServices): Promise<ProfileSummary[]> {
  const rows = await ctx.db
    .select({ profile: profiles, visible: sql<boolean>`${picturedInBlockListOf(ctx.member.id)}` })
    .from(blocks)
    .innerJoin(profiles, eq(profiles.id, blocks.blockedId))
    .where(and(eq(blocks.blockerId, ctx.member.id), inWorldOf(ctx), notDeleted))
    .orderBy(desc(blocks.createdAt), desc(blocks.blockedId));
  return rows.map(await summariser(ctx, rows));
}
