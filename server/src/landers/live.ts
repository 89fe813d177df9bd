import type { LanderContent } from '@kindling/shared/contract';
import { NICHE_PREFIXES } from '@kindling/shared/rules';
import { and, desc, eq, lte, type SQL } from 'drizzle-orm';
import type { SiteServices } from '../http/context';
import { landerPublications as publications, landers } from './tables';

export interface LiveLander {
  id: number;
  template: string;
  slug: string;
  content: LanderContent;
}

/** The lander that meets a condition, as it is published now. */
export async function findLive(
  { db, site, clock }: SiteServices,
  which: SQL | undefined,
): Promise<LiveLander | undefined> {
  const [found] = await db
    .select({ id: landers.id, template: landers.template, slug: landers.slug, content: publications.content })
    .from(landers)
    .innerJoin(publications, eq(publications.landerId, landers.id))
    .where(and(eq(landers.siteId, site.id), lte(publications.liveFrom, clock.now()), which))
    .orderBy(desc(publications.liveFrom), desc(publications.id))
    .limit(1);
  return found?.content ? { ...found, content: found.content } : undefined;
}

/** Tries the slug with the niche's prefix, and then without. */
export async function findLiveAt(
  ctx: SiteServices,
  template: string,
  typed = '',
): Promise<LiveLander | undefined> {
  const slug = typed.trim().toLowerCase();
  if (!slug) return undefined;
  const prefix = NICHE_PREFIXES[ctx.site.settings.niche];
  for (const candidate of prefix ? [`${prefix}-${slug}`, slug] : [slug]) {
    const found = await findLive(ctx, and(eq(landers.template, template), eq(landers.slug, candidate)));
    if (found) return found;
  }
  return undefined;
}
