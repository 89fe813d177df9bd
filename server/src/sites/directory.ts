import { eq } from 'drizzle-orm';
import { cachedUntil } from '../base/database';
import type { Services } from '../base/services';
import { siteOf, SITES_CHANGED, type Site } from './site';
import { siteHosts, sites } from './tables';

/** Gives the function that finds a site by host name, with no query per request. */
export async function watchSites({
  database,
  db,
}: Services): Promise<(hostname: string) => Promise<Site | undefined>> {
  const byHost = await cachedUntil(database, SITES_CHANGED, async () => {
    const rows = await db.select().from(siteHosts).innerJoin(sites, eq(sites.id, siteHosts.siteId));
    return new Map(rows.map((row) => [row.site_hosts.host, siteOf(row.sites)]));
  });
  return async (hostname) => (await byHost()).get(hostname.toLowerCase().replace(/\.$/, ''));
}
