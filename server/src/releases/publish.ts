import { isDeepStrictEqual } from 'node:util';
import type { ReleaseDescriptor } from '@kindling/shared/manifest';
import { and, eq, sql } from 'drizzle-orm';
import { only } from '../base/database';
import { StaffRefusal } from '../base/refusal';
import type { TokenContext } from '../tokens/tokens';
import { openForChange } from './changes';
import { promoted } from './deployment';
import { storeRelease, type Build } from './files';
import { newObstacles } from './gate';
import { record } from './history';
import { loadRegistry } from './registry';
import { releases, type ReleaseRow } from './tables';

export interface Publication {
  release: ReleaseRow;
  created: boolean;
  obstacles: string[];
}

interface Source {
  commit?: string | undefined;
  /** As git writes one: `Name <address>`. */
  author?: string | undefined;
}

/** Sizes are left out, because another version of Node may compress the same file differently. */
function hashesOf({ files }: ReleaseDescriptor): Map<string, string> {
  return new Map(Object.entries(files).map(([path, { integrity }]) => [path, integrity]));
}

/** Stores a build, which changes nothing for visitors. Publishing the same build again is harmless. */
export async function publish(
  tx: TokenContext,
  build: Build,
  { commit, author }: Source,
): Promise<Publication> {
  const { name, id } = build.descriptor;
  const stored = (await openForChange(tx)).find(name, id);
  const publisherEmail = tx.token.email ?? /<([^\s<>@]+@[^\s<>@]+)>/.exec(author ?? '')?.[1] ?? null;

  if (!stored) {
    await storeRelease(tx, build, { bundled: false, commit, author, publisherEmail });
    await record(tx, { name, action: 'publish', id, actor: tx.token.name });
  } else if (!isDeepStrictEqual(hashesOf(stored), hashesOf(build.descriptor))) {
    throw new StaffRefusal(
      409,
      'release_exists',
      `${name} ${id} exists with other files, and a release never changes.`,
    );
  }

  const rows = await tx.db
    .update(releases)
    .set({
      wantedAt: tx.clock.now(),
      publisherEmail: sql`coalesce(${releases.publisherEmail}, ${publisherEmail})`,
    })
    .where(and(eq(releases.name, name), eq(releases.id, id)))
    .returning();
  const registry = await loadRegistry(tx.db);
  const obstacles = newObstacles(registry, registry.with(name, promoted(registry.deploymentOf(name), id)));
  return { release: only(rows), created: !stored, obstacles: obstacles.map(({ text }) => text) };
}
