import { and, eq, inArray } from 'drizzle-orm';
import { notify, takeTurn } from '../base/database';
import type { Services } from '../base/services';
import { servedBy, slotsOf, type Deployment } from './deployment';
import { loadRegistry, RELEASES_CHANGED, type Registry } from './registry';
import { deployments, releases } from './tables';

/**
 * Every change of releases starts here, inside a transaction. Changes of all packages take turns,
 * because the gate judges each against what the others left.
 */
export async function openForChange(tx: Services): Promise<Registry> {
  await takeTurn(tx.db, 'releases');
  await notify(tx.db, RELEASES_CHANGED, '');
  return loadRegistry(tx.db);
}

export async function saveDeployment(
  tx: Services,
  before: Registry,
  name: string,
  deployment: Deployment,
): Promise<void> {
  await tx.db
    .insert(deployments)
    .values({ name, deployment })
    .onConflictDoUpdate({ target: deployments.name, set: { deployment } });
  // Tabs that are open still run what was served until now.
  const served = slotsOf(before.deploymentOf(name)).flatMap(servedBy);
  await tx.db
    .update(releases)
    .set({ wantedAt: tx.clock.now() })
    .where(and(eq(releases.name, name), inArray(releases.id, served)));
}
