import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DESCRIPTOR_FILE, type ReleaseDescriptor } from '@kindling/shared/manifest';
import { inTransaction } from '../base/database';
import type { Services } from '../base/services';
import { openForChange, saveDeployment } from './changes';
import { withLive } from './deployment';
import { storedPathsOf, storeRelease } from './files';
import { newObstacles, obstaclesIn } from './gate';
import { record, SERVER, wasRejected } from './history';
import { loadRegistry, type Registry } from './registry';

async function store(tx: Services, registry: Registry, folder: string): Promise<ReleaseDescriptor> {
  const descriptor = JSON.parse(await readFile(join(folder, DESCRIPTOR_FILE), 'utf8')) as ReleaseDescriptor;
  if (!registry.find(descriptor.name, descriptor.id)) {
    const files = new Map<string, Buffer>();
    for (const path of storedPathsOf(descriptor)) files.set(path, await readFile(join(folder, path)));
    await storeRelease(tx, { descriptor, files }, { bundled: true });
  }
  return descriptor;
}

/** A package follows the server for as long as no team has put another release in its place. */
async function followsServer(
  tx: Services,
  registry: Registry,
  { name, id }: ReleaseDescriptor,
): Promise<boolean> {
  const { all, bundled } = registry.deploymentOf(name);
  if (bundled === id) return false;
  return all.live === id || (all.live === bundled && !(await wasRejected(tx.db, name, id)));
}

/** Or else a team's later rollback to the old bundled release would be undone by the next restart. */
async function noteUpgrade(tx: Services, registry: Registry, { name, id }: ReleaseDescriptor): Promise<void> {
  const deployment = registry.deploymentOf(name);
  if (deployment.all.live !== deployment.bundled)
    await saveDeployment(tx, registry, name, { ...deployment, bundled: id });
}

function moved(registry: Registry, builds: ReleaseDescriptor[]): Registry {
  return builds.reduce(
    (next, { name, id }) => next.with(name, { ...withLive(registry.deploymentOf(name), id), bundled: id }),
    registry,
  );
}

/** Moves as many of the packages as can go together without breaking a live release. Gives why the others stay. */
async function upgrade(tx: Services, registry: Registry, builds: ReleaseDescriptor[]): Promise<string[]> {
  const after = moved(registry, builds);
  const [obstacle] = newObstacles(registry, after);
  const held = builds.find(({ name }) => obstacle?.packages.includes(name));
  if (held && obstacle) {
    const others = await upgrade(
      tx,
      registry,
      builds.filter((build) => build !== held),
    );
    return [`${held.name} was not upgraded: ${obstacle.text}`, ...others];
  }
  for (const { name, id } of builds) {
    const { live } = registry.deploymentOf(name).all;
    await saveDeployment(tx, registry, name, after.deploymentOf(name));
    if (live !== id) await record(tx, { name, action: 'upgrade', id, replaced: live, actor: SERVER });
  }
  return [];
}

/** Makes the builds that came with the server ordinary releases. Gives what the operator should be told. */
export async function installBundledReleases(services: Services, folder: string): Promise<string[]> {
  return inTransaction(services, async (tx) => {
    const registry = await openForChange(tx);
    const following: ReleaseDescriptor[] = [];
    for (const name of await readdir(folder)) {
      const build = await store(tx, registry, join(folder, name));
      if (await followsServer(tx, registry, build)) following.push(build);
      else await noteUpgrade(tx, registry, build);
    }
    const held = await upgrade(tx, await loadRegistry(tx.db), following);
    return [...held, ...obstaclesIn(await loadRegistry(tx.db)).map(({ text }) => text)];
  });
}
