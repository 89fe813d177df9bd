import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';
import type { Database } from '../base/database';
import { onPglite } from '../base/database/embedded';
import { openPostgres } from '../base/database/postgres';
import type { Log } from '../base/log';
import { randomToken } from '../base/tokens';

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

/** An empty, migrated database: on PostgreSQL if there is one, else in memory. */
export async function openTestDatabase(log: Log): Promise<Database> {
  const created = await createPostgresDatabase();
  if (created) {
    const database = await openPostgres(created.url, MIGRATIONS, log);
    return { ...database, close: () => database.close().then(() => created.drop()) };
  }
  const template = new Blob([await readFile(String(process.env.PGLITE_TEMPLATE))]);
  return onPglite(await PGlite.create({ loadDataDir: template }), MIGRATIONS);
}
