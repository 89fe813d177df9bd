import { drizzle as drizzleOnPostgres } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { SECOND } from '../base/clock';
import { DRIZZLE_OPTIONS, type Db } from '../base/database';
import { BackupError } from './format';

const CONNECT_TIMEOUT = 10 * SECOND;

/** One transaction, on a database that is taken as it is: a backup must not migrate it. */
export interface Session {
  db: Db;
  /** Runs several statements. */
  script(text: string): Promise<{ rows: unknown[] }>;
}

export type Work<T> = (session: Session) => Promise<T>;

export const quoted = pg.escapeIdentifier;

export async function select<Row>(db: Db, text: string, values?: unknown[]): Promise<Row[]> {
  return (await db.$client.query(text, values)).rows as Row[];
}

/** Values travel as text, so both ends must write them alike. Limits meant for requests do not apply. */
const SETTINGS = {
  datestyle: 'ISO, YMD',
  intervalstyle: 'postgres',
  timezone: 'UTC',
  extra_float_digits: '3',
  bytea_output: 'hex',
  search_path: 'public',
  statement_timeout: '0',
  idle_in_transaction_session_timeout: '0',
};

export async function settle(db: Db): Promise<void> {
  for (const setting of Object.entries(SETTINGS))
    await select(db, 'select set_config($1, $2, true)', setting);
}

export async function onPostgres<T>(url: string, work: Work<T>): Promise<T> {
  const client = new pg.Client({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT,
    keepAlive: true,
  });
  // The next statement fails too, and an error that no one listens to ends the process.
  client.on('error', () => undefined);
  await client.connect().catch((error: unknown) => {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new BackupError(`The database in DATABASE_URL cannot be reached: ${message || String(code)}.`);
  });
  try {
    await client.query('begin');
    const result = await work({
      db: drizzleOnPostgres(client, DRIZZLE_OPTIONS),
      script: async (text) => ({ rows: [await client.query(text)].flat().at(-1)?.rows ?? [] }),
    });
    await client.query('commit');
    return result;
  } finally {
    await client.end();
  }
}

/** Makes the folder if it is missing. The caller holds the lock on the data folder. */
export async function onEmbedded<T>(folder: string, work: Work<T>): Promise<T> {
  const { PGlite } = await import('@electric-sql/pglite');
  const { drizzle } = await import('drizzle-orm/pglite');
  const client = await PGlite.create(folder);
  try {
    await client.exec('begin');
    const result = await work({
      db: drizzle(client, DRIZZLE_OPTIONS),
      script: async (text) => ({ rows: (await client.exec(text)).at(-1)?.rows ?? [] }),
    });
    await client.exec('commit');
    return result;
  } finally {
    await client.close();
  }
}
