import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { readMigrationFiles } from 'drizzle-orm/migrator';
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

const JOBS = domains.flatMap((domain) => domain.jobs ?? []);

async function makeQueues(database: Database, log: Log): Promise<void> {
  const queue = new JobQueue(database, JOBS, { log, background: false });
  await queue.open();
  await queue.close();
}

async function administer<T>(server: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = new pg.Client(server);
  await client.connect();
  return work(client).finally(() => client.end());
}

export function addressOf(server: string, database: string): string {
  return Object.assign(new URL(server), { pathname: database }).href;
}

/** Gives the name of a database with today's tables and queues, which the first test file to ask makes. */
async function templateOn(server: string, client: pg.Client, log: Log): Promise<string> {
  const migrations = readMigrationFiles({ migrationsFolder: MIGRATIONS }).map(({ hash }) => hash);
  const contents = createHash('sha256').update(JSON.stringify([migrations, JOBS]));
  const name = `test_template_${contents.digest('hex').slice(0, 12)}`;
  await client.query('select pg_advisory_lock(hashtext($1))', [name]);
  if ((await client.query('select from pg_database where datname = $1', [name])).rowCount) return name;

  const draft = `test_${randomToken()}`;
  await client.query(`create database "${draft}"`);
  const database = await openPostgres(addressOf(server, draft), MIGRATIONS, log);
  await makeQueues(database, log).finally(() => database.close());
  await client.query(`alter database "${draft}" rename to ${name}`);
  return name;
}

/** A database of its own on the PostgreSQL server of `TEST_DATABASE_URL`, if that is set. */
export async function createPostgresDatabase(migrated?: {
  log: Log;
}): Promise<{ url: string; drop(): Promise<void> } | undefined> {
  const server = process.env.TEST_DATABASE_URL;
  if (!server) return undefined;
  const name = `test_${randomToken()}`;
  await administer(server, async (client) => {
    const template = migrated ? await templateOn(server, client, migrated.log) : 'template0';
    await client.query(`create database "${name}" template ${template}`);
  });
  return {
    url: addressOf(server, name),
    drop: async () => {
      await administer(server, (client) => client.query(`drop database "${name}" with (force)`));
    },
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
  await makeQueues(database, log);
  await client.exec('checkpoint');
  return client.dumpDataDir('none').finally(() => database.close());
}

/** An empty, migrated database: on PostgreSQL if there is one, else in memory. */
export async function openTestDatabase(log: Log): Promise<Database> {
  const created = await createPostgresDatabase({ log });
  if (created) {
    const database = await openPostgres(created.url, MIGRATIONS, log);
    return { ...database, close: () => database.close().then(() => created.drop()) };
  }
  KEPT_BY_WORKER.migrated ??= await dumpMigrated(log);
  return onPglite(await startPglite(KEPT_BY_WORKER.migrated), MIGRATIONS);
}
