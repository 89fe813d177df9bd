import { SHELL } from '@kindling/shared/manifest';
import type { Services } from '../base/services';
import { folderOf } from '../releases/files';
import { loadRegistry } from '../releases/registry';

/** The first process stores the releases, so a later one that lacks them has files of its own. */
async function checkFiles({ db, storage }: Services): Promise<string | false> {
  const registry = await loadRegistry(db);
  const shell = registry.find(SHELL, registry.deploymentOf(SHELL).all.live);
  if (!shell) return false;
  return storage.get(`${folderOf(shell)}/${shell.entry}`).then(
    (entry) =>
      !entry &&
      'The file store lacks files that the database lists. All processes must share one S3_URL, or one DATA_DIR.',
    () => 'The file store does not answer. Pages and photos will fail until it does.',
  );
}

/** What lets a server run, but not for real members. */
export async function productionWarnings(services: Services): Promise<string[]> {
  const { DATABASE_URL, SMTP_URL } = services.config;
  return [
    !DATABASE_URL &&
      'DATABASE_URL is not set. The embedded database can lose data in a crash: use PostgreSQL for real members.',
    !SMTP_URL &&
      'SMTP_URL is not set, so no mail is sent: nobody can confirm an address or reset a password.',
    await checkFiles(services),
  ].filter((warning) => typeof warning === 'string');
}
