import { existsSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../base/config';
import { lockFolder } from '../base/database/folder-lock';
import { KEY_FILE } from '../base/sealed';
import { openStorage, type Storage } from '../base/storage';
import { prepareDataDir } from '../start';
import { hasTable, listTables } from './catalogue';
import { inspectBackup, readParts, type Contents, type Part } from './contents';
import { BackupError } from './format';
import { findKey } from './key';
import { Loader } from './load';
import { splitMigrations } from './migrations';
import { onEmbedded, onPostgres, select, type Work } from './session';
import { isEmpty, Transfers } from './store';

export interface RestoreOptions {
  config: Config;
  migrations: string;
  /** Takes a file store that is not empty, and adds only the files that it lacks. */
  keepFiles?: boolean;
  signal?: AbortSignal;
}

export interface Restored extends Contents {
  /** How many migrations ran on the restored data. */
  migrated: number;
  leftOut: string[];
  /** Whether a server will need a `SECRET_KEY` that is not set here. */
  needsKey: boolean;
}

function intoPostgres<T>(url: string, work: Work<T>): Promise<T> {
  return onPostgres(url, async (session) => {
    const { db } = session;
    // A server that starts meanwhile waits for this lock, and then finds the restored data.
    const free = await select(
      db,
      `select 1 where pg_try_advisory_xact_lock(hashtextextended('migrations', 0))`,
    );
    if (free.length === 0)
      throw new BackupError('A server or another restore is using the database in DATABASE_URL.');
    if ((await listTables(db)).length > 0 || (await hasTable(db, 'pgboss.job'))) {
      throw new BackupError('The database in DATABASE_URL is not empty: restore into a new one.');
    }
    return work(session);
  });
}

async function intoEmbedded<T>(dataDir: string, work: Work<T>): Promise<T> {
  const folder = join(dataDir, 'database');
  if (existsSync(folder)) {
    throw new BackupError(`${dataDir} holds a database already: set another DATA_DIR, or DATABASE_URL.`);
  }
  const unfinished = `${folder}.new`;
  const discard = (): Promise<void> => rm(unfinished, { recursive: true, force: true });
  await discard();
  try {
    const result = await onEmbedded(unfinished, work);
    await rename(unfinished, folder);
    return result;
  } finally {
    await discard();
  }
}

async function requireEmpty(storage: Storage, { S3_URL, DATA_DIR }: Config): Promise<void> {
  if (await isEmpty(storage)) return;
  const store = S3_URL ? 'The store in S3_URL' : join(DATA_DIR, 'files');
  throw new BackupError(
    `${store} is not empty: restore into an empty one, or add --keep-files if its files are this installation's.`,
  );
}

async function fill(
  parts: AsyncIterable<Part>,
  loader: Loader,
  put: Transfers<Part & { kind: 'file' }>,
): Promise<void> {
  await loader.begin();
  for await (const part of parts) {
    if (part.kind === 'rows') await loader.addRows(part);
    if (part.kind === 'jobs') await loader.addJobs(part);
    if (part.kind === 'file') await put.add(part);
  }
  await put.flush();
  await loader.finish();
}

/** Reads the backup again, because a list of the files that were written could be millions long. */
async function takeBackFiles(file: string, storage: Storage): Promise<void> {
  for await (const part of readParts(file)) {
    if (part.kind === 'file') await storage.remove(part.key);
  }
}

/** Checks the whole backup before it touches anything, and commits the database only when the files are in. */
export async function restore(file: string, options: RestoreOptions): Promise<Restored> {
  const { config, keepFiles = false, signal } = options;
  const backup = await inspectBackup(file, signal);
  const migrations = splitMigrations(options.migrations, backup.header.migration);
  const key = await findKey(config, backup);
  const storage = await openStorage(config);
  const put = new Transfers<Part & { kind: 'file' }>(async (part) => {
    if (!keepFiles || !(await storage.get(part.key))) await storage.put(part.key, part.content);
  });

  const work: Work<string[]> = async (session) => {
    if (!keepFiles) await requireEmpty(storage, config);
    const loader = new Loader(session, backup.header, migrations);
    try {
      await fill(readParts(file, signal), loader, put);
      signal?.throwIfAborted();
      if (key === 'in backup') {
        await writeFile(join(config.DATA_DIR, KEY_FILE), `${String(backup.key)}\n`, {
          mode: 0o600,
          flush: true,
        });
      }
    } catch (error) {
      // The store may be what failed, and the first error says more.
      if (!keepFiles) await takeBackFiles(file, storage).catch(() => undefined);
      throw error;
    }
    return [...loader.leftOut];
  };

  await prepareDataDir(config);
  const unlock = await lockFolder(config.DATA_DIR);
  const { DATABASE_URL: url, DATA_DIR } = config;
  const leftOut = await (url ? intoPostgres(url, work) : intoEmbedded(DATA_DIR, work)).finally(unlock);
  return { ...backup, migrated: migrations.after.length, leftOut, needsKey: key === 'missing' };
}
