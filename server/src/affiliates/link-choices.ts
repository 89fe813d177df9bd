import type { LinkChoices } from '@kindling/shared/contract';
import { eq } from 'drizzle-orm';
import type { SiteServices } from '../http/context';
import { findLive } from '../landers/live';
import { landers } from '../landers/tables';
import { listNetworks } from './networks';

export async function linkChoices(ctx: SiteServices): Promise<LinkChoices> {
  const { signups } = ctx.site.settings;
  const made = await ctx.db
    .select({ id: landers.id, template: landers.template, slug: landers.slug })
    .from(landers)
    .where(eq(landers.siteId, ctx.site.id))
    .orderBy(landers.template, landers.slug);
  const isLive = async (id: number) => (await findLive(ctx, eq(landers.id, id))) !== undefined;
  return {
    signups: signups === 'all' || signups === 'with_trafficsource' ? signups : 'invite',
    networks: await listNetworks(ctx),
    landers: await Promise.all(
      made.map(async ({ id, ...address }) => ({ ...address, live: await isLive(id) })),
    ),
  };
}
