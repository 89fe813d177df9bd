import type { AnswerOf, TableQuery } from '@kindling/shared/contract';
import { and, count, inArray, not } from 'drizzle-orm';
import type { Services } from '../../base/services';
import { profiles } from '../../members/tables';
import { pageOf } from '../../office/in-memory';
import { siteOf } from '../site';
import { siteHosts, sites } from '../tables';

export async function listSites(
  { db }: Services,
  query: TableQuery,
): Promise<AnswerOf<'GET /api/admin/sites'>> {
  const hosts = await db.select().from(siteHosts).orderBy(siteHosts.host);
  const counts = await db
    .select({ siteId: profiles.siteId, members: count() })
    .from(profiles)
    .where(and(not(profiles.fictional), inArray(profiles.status, ['active', 'disabled'])))
    .groupBy(profiles.siteId);
  const rows = (await db.select().from(sites).orderBy(sites.id)).map((row) => {
    const { id, origin, domain, settings } = siteOf(row);
    const aliases = hosts.filter(({ siteId, host }) => siteId === id && host !== domain);
    return {
      id,
      name: settings.name,
      origin,
      aliases: aliases.map(({ host }) => host).join(', '),
      countries: settings.countries.join(', '),
      signups: settings.signups,
      members: counts.find(({ siteId }) => siteId === id)?.members ?? 0,
      created_at: row.createdAt.toISOString(),
    };
  });
  return pageOf(rows, query, ({ name, origin, aliases }) => [name, origin, aliases]);
}
