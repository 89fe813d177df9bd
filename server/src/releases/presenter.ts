import type { PackageStatus } from '@kindling/shared/contract';
import { desc } from 'drizzle-orm';
import type { Services } from '../base/services';
import { slotOn, type Slot } from './deployment';
import { loadRegistry } from './registry';
import { healthOf } from './reports';
import { releases, type ReleaseRow } from './tables';

type ShownSlot = Pick<PackageStatus, 'live' | 'previous' | 'canary'>;
type ShownRelease = Pick<
  PackageStatus['releases'][number],
  'id' | 'bundled' | 'commit' | 'author' | 'published_at' | 'bytes' | 'brotli_bytes'
>;

export function presentSlot({ live, earlier, canary }: Slot): ShownSlot {
  return { live: live ?? null, previous: earlier[0] ?? null, canary: canary ?? null };
}

export function presentRelease({
  id,
  bundled,
  commit,
  author,
  createdAt,
  descriptor,
}: ReleaseRow): ShownRelease {
  const files = Object.entries(descriptor.files);
  const scripts = files.filter(([path]) => path.endsWith('.js'));
  return {
    id,
    bundled,
    commit,
    author,
    published_at: createdAt.toISOString(),
    bytes: files.reduce((sum, [, { size }]) => sum + size, 0),
    brotli_bytes: scripts.reduce((sum, [, { size, brotli = size }]) => sum + brotli, 0),
  };
}

function shareOf({ live, canary }: Slot, id: string): number {
  if (id === canary?.id) return canary.percent;
  return id === live ? 100 - (canary?.percent ?? 0) : 0;
}

export async function presentStatus(ctx: Services): Promise<Record<string, PackageStatus>> {
  const registry = await loadRegistry(ctx.db);
  const rows = await ctx.db.select().from(releases).orderBy(releases.name, desc(releases.createdAt));
  const status: Record<string, PackageStatus> = {};
  for (const name of new Set(rows.map((row) => row.name))) {
    const deployment = registry.deploymentOf(name);
    const health = await healthOf(ctx, name);
    const ownSites = Object.keys(deployment.sites).map(
      (site) => [site, presentSlot(slotOn(deployment, site))] as const,
    );
    status[name] = {
      ...presentSlot(deployment.all),
      sites: Object.fromEntries(ownSites),
      releases: rows
        .filter((row) => row.name === name)
        .map((row) => {
          const { visitors, failedVisitors, loads, errors, lastError } = health(row.id);
          const share = shareOf(deployment.all, row.id);
          return {
            ...presentRelease(row),
            share,
            visitors,
            failed_visitors: failedVisitors,
            loads,
            errors,
            last_error: lastError,
          };
        }),
    };
  }
  return status;
}
