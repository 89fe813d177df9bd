import type { AnswerOf } from '@kindling/shared/contract';
import { and, eq } from 'drizzle-orm';
import type { SiteContext } from '../http/context';
import { labelledIn } from '../notifications/notice';
import { ifShown, presentSummaries } from './presenter';
import { profiles } from './tables';
import { listedFor } from './visibility';

export type Featured = AnswerOf<'GET /api/members/{id}/landing'>['featured'];

/** A profile that any visitor may see. For a member, their blocks and their hiding of fictional profiles count too. */
export async function findFeatured(ctx: SiteContext, id: string): Promise<Featured> {
  if (!/^\d{1,15}$/.test(id)) return null;
  const visitor = { ...ctx, member: null };
  const rows = await ctx.db
    .select()
    .from(profiles)
    .where(and(eq(profiles.id, Number(id)), listedFor(visitor), listedFor(ctx)));
  const [summary] = await presentSummaries(visitor, rows);
  if (!summary) return null;
  return {
    profile: { ...summary, about: ifShown(visitor, 'about', rows[0]?.about) ?? '' },
    title: summary.fictional ? labelledIn(ctx.site, ctx.visitor.language, summary.name) : summary.name,
  };
}
