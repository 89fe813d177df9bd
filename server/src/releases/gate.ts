import type { ReleaseDescriptor } from '@kindling/shared/manifest';
import { againstServer, between } from './compatibility';
import { servedBy, slotOn } from './deployment';
import type { Registry } from './registry';

export interface Obstacle {
  text: string;
  packages: string[];
}

/** A visitor can get any mix of live releases and canaries, so all of them must fit each other. */
function servedOn(registry: Registry, site: string | undefined): ReleaseDescriptor[] {
  return [...registry.deployments].flatMap(([name, deployment]) =>
    servedBy(slotOn(deployment, site)).flatMap((id) => registry.find(name, id) ?? []),
  );
}

function obstaclesOn(registry: Registry, site: string | undefined): Obstacle[] {
  const served = servedOn(registry, site);
  return served.flatMap((release, index) => [
    ...againstServer(release).map((text) => ({ text, packages: [release.name] })),
    ...served
      .slice(index + 1)
      .filter((other) => other.name !== release.name)
      .flatMap((other) =>
        between(release, other).map((text) => ({ text, packages: [release.name, other.name] })),
      ),
  ]);
}

/** `undefined` stands for every site that has no slot of its own. */
function sitesOf(...registries: Registry[]): (string | undefined)[] {
  const all = registries.flatMap((registry) => [...registry.deployments.values()]);
  return [undefined, ...new Set(all.flatMap((deployment) => Object.keys(deployment.sites)))];
}

function distinct(obstacles: Obstacle[]): Obstacle[] {
  return [...new Map(obstacles.map((obstacle) => [obstacle.text, obstacle])).values()];
}

export function obstaclesIn(registry: Registry): Obstacle[] {
  return distinct(sitesOf(registry).flatMap((site) => obstaclesOn(registry, site)));
}

/** What a change would break. What is broken already must not hold up another team. */
export function newObstacles(before: Registry, after: Registry): Obstacle[] {
  return distinct(
    sitesOf(before, after).flatMap((site) => {
      const known = new Set(obstaclesOn(before, site).map(({ text }) => text));
      return obstaclesOn(after, site).filter(({ text }) => !known.has(text));
    }),
  );
}
