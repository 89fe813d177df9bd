import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import type { Database } from '../base/database';
import { onPglite } from '../base/database/embedded';
import { openPostgres } from '../base/database/postgres';
import { JobQueue } from '../base/jobs';
import type { Log } from '../base/log';
import { randomToken } from '../base/tokens';
import { domains } from '../domains';

/** Outlives the test file. Compiling PostgreSQL and making its tables and queues take longer than most files' tests. */
declare const KEPT_BY_WORKER: { engine?: WebAssembly.Module; migrated?: Blob };

export const MIGRATIONS = join(__dirname, '../../migrations');

async function administer(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A database of its own on the PostgreSQL server of `TEST_DATABASE_URL`, if that is set. */
export async function createPostgresDatabase(): Promise<{ url: string; drop(): Promise<void> } | undefined> {
  const server = process.env.TEST_DATABASE_URL;
  if (!server) return undefined;
  const name = `test_${randomToken()}`;
  await administer(server, `create database "${name}"`);
  return {
    url: Object.assign(new URL(server), { pathname: name }).href,
    drop: () => administer(server, `drop database "${name}" with (force)`),
  };
}

async function startPglite(dump: Blob): Promise<PGlite> {
  const file = join(dirname(require.resolve('@electric-sql/pglite')), 'pglite.wasm');
  // A module cannot pass between test files, but V8 reuses its machine code for as long as one is kept.
  KEPT_BY_WORKER.engine = await WebAssembly.compile(await readFile(file));
  return PGlite.create({ loadDataDir: dump, pgliteWasmModule: KEPT_BY_WORKER.engine });
}

async function dumpMigrated(log: Log): Promise<Blob> {
  const client = await startPglite(new Blob([await readFile(String(process.env.PGLITE_TEMPLATE))]));
  const database = await onPglite(client, MIGRATIONS);
  const jobs = domains.flatMap((domain) => domain.jobs ?? []);
  const queue = new JobQueue(database, jobs, { log, background: false });
  await queue.open();
  await queue.close();
  await client.exec('checkpoint');
  return client.dumpDataDir('none').finally(() => database.close());
}

/** An empty, migrated database: on PostgreSQL if there is one, else in memory. */
export async function openTestDatabase(log: Log): Promise<Database> {
  const created = await createPostgresDatabase();
  if (created) {
    const database = await openPostgres(created.url, MIGRATIONS, log);
    return { ...database, close: () => database.close().then(() => created.drop()) };
  }
  KEPT_BY_WORKER.migrated ??= await dumpMigrated(log);
  return onPglite(await startPglite(KEPT_BY_WORKER.migrated), MIGRATIONS);
}
