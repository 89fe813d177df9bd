import { isDeepStrictEqual } from 'node:util';
import { SHELL } from '@kindling/shared/manifest';
import { StaffRefusal } from '../base/refusal';
import type { Services } from '../base/services';
import { openForChange, saveDeployment } from './changes';
import {
  canariesOf,
  ownSlot,
  promoted,
  rolledBack,
  slotOn,
  withCanary,
  type Deployment,
  type Slot,
} from './deployment';
import { newObstacles } from './gate';
import { record } from './history';
import type { Registry } from './registry';
import { forgetReports } from './reports';

export interface Change {
  name: string;
  /** A site's domain; undefined is all sites. */
  site: string | undefined;
  actor: string;
}

export function requireRelease(registry: Registry, name: string, id: string): void {
  if (!registry.find(name, id))
    throw new StaffRefusal(404, 'release_unknown', `${name} has no release ${id}.`);
}

async function passGate(tx: Services, registry: Registry, name: string, next: Deployment): Promise<void> {
  const obstacles = newObstacles(registry, registry.with(name, next));
  if (obstacles.length > 0)
    throw new StaffRefusal(409, 'release_incompatible', obstacles.map(({ text }) => text).join('\n'));
  await saveDeployment(tx, registry, name, next);
}

/** Gives what holds afterwards. */
export async function promote(tx: Services, change: Change, id: string, percent: number): Promise<Slot> {
  const { name, site } = change;
  const registry = await openForChange(tx);
  requireRelease(registry, name, id);
  const current = registry.deploymentOf(name);
  const { live, canary } = slotOn(current, site);

  if (percent === 100) {
    const next = promoted(current, id, site);
    await passGate(tx, registry, name, next);
    await record(tx, { ...change, action: 'promote', id, replaced: live });
    return slotOn(next, site);
  }

  if (id === live)
    throw new StaffRefusal(409, 'release_live', `${name} ${id} is live already, so it cannot be a canary.`);
  const next = withCanary(current, { id, percent }, site);
  await passGate(tx, registry, name, next);
  // A new trial is not judged by an earlier one's failures.
  if (canary?.id !== id) await forgetReports(tx, name, id);
  await record(tx, { ...change, action: 'canary', id, percent });
  return slotOn(next, site);
}

function refuseRollback(message: string): StaffRefusal {
  return new StaffRefusal(409, 'nothing_to_roll_back', message);
}

/** Ends the canary if there is one, and else goes back one release. Gives what holds afterwards. */
export async function rollBack(tx: Services, change: Change): Promise<Slot> {
  const { name, site } = change;
  const registry = await openForChange(tx);
  const current = registry.deploymentOf(name);
  const { live, canary } = slotOn(current, site);
  const replaced = canary?.id ?? canariesOf(current, site)[0]?.id ?? live;
  if (replaced === undefined) throw refuseRollback(`${name} is not live${site ? ` on ${site}` : ''}.`);

  const next = rolledBack(site === undefined ? current : asOwn(current, site), site);
  const after = slotOn(next, site);
  // A remote that a team added can be taken away again, but not a part that the product came with.
  const essential = name === SHELL || current.bundled !== undefined;
  if (isDeepStrictEqual(next, current) || (essential && after.live === undefined)) {
    throw refuseRollback(`${name} has no release before ${replaced}${site ? ` on ${site}` : ''}.`);
  }
  await passGate(tx, registry, name, next);
  await record(tx, { ...change, action: 'rollback', id: after.live, replaced });
  return after;
}

/** A site that follows the others takes their slot as its own, so that it can step back alone. */
function asOwn(deployment: Deployment, site: string): Deployment {
  const { live, canary } = ownSlot(deployment, site);
  return (live ?? canary)
    ? deployment
    : { ...deployment, sites: { ...deployment.sites, [site]: deployment.all } };
}
