import type { Api } from '../http/api';
import type { StaffContext } from '../office/access';
import { nextVersion } from '../office/versions';
import { findSite } from './admin-routes';
import { openForChange } from './changes';
import { deploymentVersions, searchHistory } from './history';
import { presentSlot, presentStatus } from './presenter';
import { promote, rollBack, type Change } from './promote';

/** Refuses if the package has moved since the page was read, or two people would roll back twice. */
async function changeBy(
  tx: StaffContext,
  name: string,
  seen: { version: number; site?: string | undefined },
): Promise<Change> {
  await openForChange(tx);
  nextVersion({ version: (await deploymentVersions(tx.db))(name) }, seen);
  const site = seen.site === undefined ? undefined : (await findSite(tx, seen.site))?.domain;
  return { name, site, actor: tx.actor.name };
}

export function officeRoutes(api: Api): void {
  api.staff('GET /api/admin/deployments', 'everywhere', async (ctx) => {
    const versionOf = await deploymentVersions(ctx.db);
    const statuses = Object.entries(await presentStatus(ctx));
    return { packages: statuses.map(([name, status]) => ({ ...status, name, version: versionOf(name) })) };
  });

  api.staff('POST /api/admin/deployments/{name}/promotions', 'everywhere', async (tx, { params, body }) => {
    const change = await changeBy(tx, params.name, body);
    tx.audit.details = `${change.name} ${body.id}, for ${body.percent}% of visitors on ${change.site ?? 'every site'}.`;
    return presentSlot(await promote(tx, change, body.id, body.percent));
  });

  api.staff('POST /api/admin/deployments/{name}/rollbacks', 'everywhere', async (tx, { params, body }) => {
    const change = await changeBy(tx, params.name, body);
    const slot = await rollBack(tx, change);
    tx.audit.details = `${change.name} to ${slot.live ?? 'no release'} on ${change.site ?? 'every site'}.`;
    return presentSlot(slot);
  });

  api.staff('GET /api/admin/deployment-history', 'everywhere', ({ db }, { query }) =>
    searchHistory(db, query),
  );
}
