import { createHash } from 'node:crypto';
import { SHELL, type ReleaseDescriptor } from '@kindling/shared/manifest';
import { againstServer, between } from './compatibility';
import { slotOn } from './deployment';
import type { Registry } from './registry';

export interface Selected {
  release: ReleaseDescriptor;
  /** The previous release that fits everything else on the page. */
  fallback?: ReleaseDescriptor | undefined;
  previewed: boolean;
}

export interface Audience {
  site: string;
  visitor: string;
  previews?: ReleaseDescriptor[];
  /** The id of a shell that has just failed in this browser. */
  failedShell?: string | undefined;
}

/** From 0 to 99. Widening a canary keeps those who have it, and each canary picks other visitors. */
function bucketOf(visitor: string, canary: string): number {
  return createHash('sha256').update(`${canary} ${visitor}`).digest().readUInt32BE() % 100;
}

/** A visitor's release of a package, followed by those that they could fall back to. */
export function choicesOf(
  registry: Registry,
  name: string,
  { site, visitor }: Audience,
): ReleaseDescriptor[] {
  const { live, earlier, canary } = slotOn(registry.deploymentOf(name), site);
  const onCanary = canary && bucketOf(visitor, canary.id) < canary.percent;
  const ids = new Set([...(onCanary ? [canary.id] : []), ...(live ? [live, ...earlier] : [])]);
  return [...ids].flatMap((id) => registry.find(name, id) ?? []);
}

/** Descriptors never change, so neither does the answer for a pair. */
const verdicts = new WeakMap<ReleaseDescriptor, WeakMap<ReleaseDescriptor, boolean>>();

function fits(release: ReleaseDescriptor, other: ReleaseDescriptor): boolean {
  const known = verdicts.get(release) ?? new WeakMap<ReleaseDescriptor, boolean>();
  const verdict =
    known.get(other) ??
    (release.name === other.name ? againstServer(release) : between(release, other)).length === 0;
  verdicts.set(release, known.set(other, verdict));
  return verdict;
}

function select(lists: ReleaseDescriptor[][], previews: ReleaseDescriptor[]): Selected[] {
  const running = lists.flatMap((list) => list.slice(0, 1));
  return lists.flatMap(([release, ...earlier]) => {
    const fallback = earlier.find((candidate) => running.every((other) => fits(candidate, other)));
    return release ? [{ release, fallback, previewed: previews.includes(release) }] : [];
  });
}

/** What one visitor's page runs. A preview has no fallback, so that its holder sees it fail. */
export function selectReleases(registry: Registry, audience: Audience): Selected[] {
  const { previews = [], failedShell } = audience;
  const names = [...registry.deployments.keys()].filter(
    (name) => !previews.some((preview) => preview.name === name),
  );
  const lists = [
    ...previews.map((preview) => [preview]),
    ...names.map((name) => choicesOf(registry, name, audience)),
  ];
  const selected = select(lists, previews);

  // A remote falls back inside the page, but the shell can only do so by loading the page again.
  const { release, fallback } = selected.find((choice) => choice.release.name === SHELL) ?? {};
  if (!fallback || release?.id !== failedShell) return selected;
  return select(
    lists.map((list) => (list[0] === release ? [fallback] : list)),
    previews,
  );
}
