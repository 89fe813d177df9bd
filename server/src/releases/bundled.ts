import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ReleaseDescriptor } from '@kindling/shared/manifest';
import { and, eq } from 'drizzle-orm';
import { inTransaction, notify } from '../base/database';
import type { Services } from '../base/services';
import { folderOf } from './files';
import { RELEASES_CHANGED } from './registry';
import { deployments, releases } from './tables';

async function install(services: Services, folder: string): Promise<void> {
  const descriptor = JSON.parse(await readFile(join(folder, 'release.json'), 'utf8')) as ReleaseDescriptor;
  const { name, id } = descriptor;
  if (await services.db.$count(releases, and(eq(releases.name, name), eq(releases.id, id)))) return;

  for (const [path, { brotli }] of Object.entries(descriptor.files)) {
    for (const file of brotli ? [path, `${path}.br`] : [path]) {
      await services.storage.put(`${folderOf(descriptor)}/${file}`, await readFile(join(folder, file)));
    }
  }
  await inTransaction(services, async ({ db, clock }) => {
    await db
      .insert(releases)
      .values({ name, id, descriptor, bundled: true, createdAt: clock.now() })
      .onConflictDoNothing();
    await db
      .insert(deployments)
      .values({ name, liveId: id })
      .onConflictDoUpdate({ target: deployments.name, set: { liveId: id } });
    await notify(db, RELEASES_CHANGED, '');
  });
}

/** Makes the builds that came with the server ordinary releases. */
export async function installBundledReleases(services: Services, folder: string): Promise<void> {
  for (const name of await readdir(folder)) await install(services, join(folder, name));
}
