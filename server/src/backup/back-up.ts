import { createWriteStream, existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Writable } from 'node:stream';
import { systemClock } from '../base/clock';
import type { Config } from '../base/config';
import { lockFolder } from '../base/database/folder-lock';
import type { Services } from '../base/services';
import { openStorage, type Storage } from '../base/storage';
import { randomToken } from '../base/tokens';
import { releases } from '../releases/tables';
import { readArchive, writeArchive, type AddEntry } from './archive';
import { dumpDatabase } from './dump';
import { BackupError, FILES } from './format';
import { onEmbedded, onPostgres, type Work } from './session';
import { isEmpty, Transfers } from './store';

/** A file is stored before the row that names it, so after the snapshot only a deleted one can be missing. */
async function addFiles(storage: Storage, add: AddEntry): Promise<void> {
  let adding = Promise.resolve();
  const transfers = new Transfers(async (key: string) => {
    const content = await storage.get(key);
    if (content) await (adding = adding.then(() => add(FILES + key, content)));
  });
  for await (const key of storage.keys()) await transfers.add(key);
  await transfers.flush();
}

async function onSource(config: Config, work: Work<void>): Promise<void> {
  if (config.DATABASE_URL) return onPostgres(config.DATABASE_URL, work);
  const folder = join(config.DATA_DIR, 'database');
  if (!existsSync(folder)) {
    throw new BackupError(
      `There is no database in ${config.DATA_DIR}. Set DATA_DIR or DATABASE_URL as the server has it.`,
    );
  }
  const unlock = await lockFolder(config.DATA_DIR);
  await onEmbedded(folder, work).finally(unlock);
}

/** Backs up PostgreSQL, or an embedded database that no server has open. */
export async function backUp(config: Config, to: Writable): Promise<void> {
  const storage = await openStorage(config);
  await writeArchive(to, async (add) => {
    await onSource(config, async ({ db }) => {
      await dumpDatabase(db, config, systemClock.now(), add);
      if ((await isEmpty(storage)) && (await db.$count(releases)) > 0) {
        throw new BackupError(
          "The database's files are not in this store. Set S3_URL or DATA_DIR as the server has it.",
        );
      }
    });
    await addFiles(storage, add);
  });
}

/** Every request waits for the one connection, so the rows go to disk first, and not at the reader's pace. */
async function addOpenEmbedded({ config, clock, database }: Services, add: AddEntry): Promise<void> {
  const spool = join(config.DATA_DIR, `.backup-${randomToken()}`);
  try {
    await writeArchive(createWriteStream(spool, { mode: 0o600 }), (keep) =>
      database.transaction((db) => dumpDatabase(db, config, clock.now(), keep)),
    );
    for await (const { name, content } of readArchive(spool)) await add(name, content);
  } finally {
    await rm(spool, { force: true });
  }
}

/** Backs up the server that this runs in. */
export function backUpServer(services: Services, to: Writable): Promise<void> {
  const { config, clock, storage } = services;
  return writeArchive(to, async (add) => {
    if (config.DATABASE_URL) await onSource(config, ({ db }) => dumpDatabase(db, config, clock.now(), add));
    else await addOpenEmbedded(services, add);
    await addFiles(storage, add);
  });
}
