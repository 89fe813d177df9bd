import { and, eq, lt } from 'drizzle-orm';
import { DAY, fromNow } from '../base/clock';
import { inTransaction } from '../base/database';
import type { Job } from '../base/jobs';
import type { Services } from '../base/services';
import { openForChange } from './changes';
import { servedBy, slotsOf, type Deployment } from './deployment';
import { folderOf } from './files';
import { record, SERVER } from './history';
import { releases } from './tables';

/** How long a tab can stay open on a release and still load its chunks. */
const KEPT_FOR = 30 * DAY;

function isNeeded(deployment: Deployment, id: string): boolean {
  return (
    deployment.bundled === id ||
    slotsOf(deployment).some((slot) => [...servedBy(slot), ...slot.earlier].includes(id))
  );
}

/** Deletes the releases that no one gets, no rollback reaches, and no open tab is likely to run. */
export async function prune(ctx: Services, actor: string): Promise<{ name: string; id: string }[]> {
  return inTransaction(ctx, async (tx) => {
    const registry = await openForChange(tx);
    const old = await tx.db
      .select({ name: releases.name, id: releases.id })
      .from(releases)
      .where(lt(releases.wantedAt, fromNow(tx.clock, -KEPT_FOR)));
    const unneeded = old.filter(({ name, id }) => !isNeeded(registry.deploymentOf(name), id));
    for (const { name, id } of unneeded) {
      await tx.db.delete(releases).where(and(eq(releases.name, name), eq(releases.id, id)));
      await record(tx, { name, action: 'prune', replaced: id, actor });
      await tx.jobs.enqueue(tx.db, removeReleaseFiles, { name, id });
    }
    return unneeded;
  });
}

/** Files go after their row, so a prune that fails halfway leaves no release without them. */
export const removeReleaseFiles: Job<{ name: string; id: string }> = {
  name: 'remove-release-files',
  retries: 5,
  run: (services, release) =>
    inTransaction(services, async (tx) => {
      const publishedAgain = (await openForChange(tx)).find(release.name, release.id);
      if (!publishedAgain) await tx.storage.remove(folderOf(release));
    }),
};

export const pruneReleases: Job = {
  name: 'prune-releases',
  schedule: '47 3 * * *',
  retries: 0,
  async run(services) {
    await prune(services, SERVER);
  },
};
