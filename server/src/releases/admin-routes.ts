import { eq } from 'drizzle-orm';
import { StaffRefusal } from '../base/refusal';
import type { Services } from '../base/services';
import type { Api } from '../http/api';
import { siteHosts, sites } from '../sites/tables';
import { requireOwner, requirePackage, type TokenContext } from '../tokens/tokens';
import { readArchive } from './archive';
import { listHistory } from './history';
import { presentRelease, presentSlot, presentStatus } from './presenter';
import { previewLink } from './preview';
import { promote, requireRelease, rollBack, type Change } from './promote';
import { prune } from './prune';
import { publish } from './publish';
import { loadRegistry } from './registry';

/** The site of a domain or an alias; without one, the first site, if there is any. */
export async function findSite(
  { db }: Services,
  host: string | undefined,
): Promise<{ domain: string; origin: string } | undefined> {
  const [site] = await db
    .select({ domain: sites.domain, origin: sites.origin })
    .from(sites)
    .innerJoin(siteHosts, eq(siteHosts.siteId, sites.id))
    .where(host === undefined ? undefined : eq(siteHosts.host, host))
    .orderBy(sites.id)
    .limit(1);
  if (!site && host !== undefined)
    throw new StaffRefusal(404, 'site_unknown', `No site answers on "${host}".`);
  return site;
}

async function changeBy(tx: TokenContext, name: string, host: string | undefined): Promise<Change> {
  requirePackage(tx, name);
  return {
    name,
    site: host === undefined ? undefined : (await findSite(tx, host))?.domain,
    actor: tx.token.name,
  };
}

export function adminRoutes(api: Api): void {
  api.token('POST /api/admin/releases', {
    prepare: (_ctx, { file }) => readArchive(file),
    async handle(tx, { query, prepared: build }) {
      const { name } = build.descriptor;
      requirePackage(tx, name);
      const site = await findSite(tx, query.site);
      const { release, ...outcome } = await publish(tx, build, query);
      return {
        ...outcome,
        name,
        release: presentRelease(release),
        preview: site ? previewLink(api.app, site.origin, release) : null,
      };
    },
  });

  api.token('POST /api/admin/releases/{name}/previews', async (tx, { params: { name }, body }) => {
    requirePackage(tx, name);
    requireRelease(await loadRegistry(tx.db), name, body.id);
    const site = await findSite(tx, body.site);
    return { preview: site ? previewLink(api.app, site.origin, { name, id: body.id }) : null };
  });

  api.token('POST /api/admin/releases/{name}/promotions', async (tx, { params, body }) =>
    presentSlot(await promote(tx, await changeBy(tx, params.name, body.site), body.id, body.percent)),
  );

  api.token('POST /api/admin/releases/{name}/rollbacks', async (tx, { params, body }) =>
    presentSlot(await rollBack(tx, await changeBy(tx, params.name, body.site))),
  );

  api.token('GET /api/admin/releases', presentStatus);

  api.token('GET /api/admin/release-history', async ({ db }, { query }) => ({
    events: await listHistory(db, query.name),
  }));

  api.token('POST /api/admin/release-prunings', async (tx) => {
    requireOwner(tx);
    return { pruned: await prune(tx, tx.token.name) };
  });
}
