import { calendarDateIn, DEFAULT_PALETTE, type CalendarDate, type Palette } from '@kindling/shared/rules';
import { eq } from 'drizzle-orm';
import type { Clock } from '../base/clock';
import { inTransaction, notify, only } from '../base/database';
import type { Services } from '../base/services';
import type { SiteServices } from '../http/context';
import type { Logos } from './logos';
import { siteSettings, type GivenSiteSettings, type SiteSettings } from './settings';
import { siteHosts, sites } from './tables';

export const SITES_CHANGED = 'kindling_sites';

export interface Site {
  id: number;
  domain: string;
  origin: string;
  settings: SiteSettings;
  logos: Logos;
  version: number;
}

export function siteOf({ id, domain, origin, settings, logos, version }: typeof sites.$inferSelect): Site {
  return { id, domain, origin, settings: siteSettings.parse(settings), logos, version };
}

/** For a job, which has no request to tell it the site. */
export async function withSite(services: Services, id: number): Promise<SiteServices> {
  return { ...services, site: siteOf(only(await services.db.select().from(sites).where(eq(sites.id, id)))) };
}

export function todayOn({ site, clock }: { site: Site; clock: Clock }): CalendarDate {
  return calendarDateIn(site.settings.time_zone, clock.now());
}

/** For where the theme's style sheet does not reach: mail and the site's icon. */
export function brandColours(site: Site): Palette {
  return { ...DEFAULT_PALETTE, ...site.settings.colors };
}

export async function replaceHosts({ db }: Services, siteId: number, hosts: string[]): Promise<void> {
  await db.delete(siteHosts).where(eq(siteHosts.siteId, siteId));
  await db.insert(siteHosts).values(hosts.map((host) => ({ host, siteId })));
}

export interface SiteDraft {
  origin: string;
  aliases?: string[];
  settings: GivenSiteSettings;
}

/** Creates the site of the origin's domain, or replaces its origin, aliases and settings. */
export async function saveSite(ctx: Services, { origin, aliases = [], settings }: SiteDraft): Promise<Site> {
  const domain = new URL(origin).hostname;
  // A request's host is looked up in lower case, and with its Unicode encoded.
  const hosts = new Set([domain, ...aliases.map((alias) => new URL(`https://${alias}`).hostname)]);
  return inTransaction(ctx, async (tx) => {
    const { db, clock } = tx;
    const rows = await db
      .insert(sites)
      .values({ domain, origin, settings, createdAt: clock.now() })
      .onConflictDoUpdate({ target: sites.domain, set: { origin, settings } })
      .returning();
    const site = siteOf(only(rows));
    await replaceHosts(tx, site.id, [...hosts]);
    await notify(db, SITES_CHANGED, '');
    return site;
  });
}
