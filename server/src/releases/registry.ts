import type { ReleaseDescriptor } from '@kindling/shared/manifest';
import { cachedUntil, type Db } from '../base/database';
import type { Services } from '../base/services';
import { UNDEPLOYED, type Deployment } from './deployment';
import { deployments, releases } from './tables';

export const RELEASES_CHANGED = 'kindling_releases';

/** All releases and who gets them, at one moment. */
export class Registry {
  constructor(
    private readonly descriptors: ReadonlyMap<string, ReleaseDescriptor>,
    readonly deployments: ReadonlyMap<string, Deployment>,
  ) {}

  find(name: string, id: string | undefined): ReleaseDescriptor | undefined {
    return this.descriptors.get(`${name} ${String(id)}`);
  }

  deploymentOf(name: string): Deployment {
    return this.deployments.get(name) ?? UNDEPLOYED;
  }

  /** The registry as it would be after a change. */
  with(name: string, deployment: Deployment): Registry {
    return new Registry(this.descriptors, new Map(this.deployments).set(name, deployment));
  }
}

export async function loadRegistry(db: Db): Promise<Registry> {
  // In this order, every release that a deployment names is there.
  const deployed = await db.select().from(deployments).orderBy(deployments.name);
  const stored = await db.select({ descriptor: releases.descriptor }).from(releases);
  return new Registry(
    new Map(stored.map(({ descriptor }) => [`${descriptor.name} ${descriptor.id}`, descriptor])),
    new Map(deployed.map(({ name, deployment }) => [name, deployment])),
  );
}

declare module 'fastify' {
  interface FastifyInstance {
    registry(): Promise<Registry>;
  }
}

/** Gives the function that gives the current registry, with no query per request. */
export function watchReleases({ database, db }: Services): Promise<() => Promise<Registry>> {
  return cachedUntil(database, RELEASES_CHANGED, () => loadRegistry(db));
}
