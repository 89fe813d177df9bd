import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { SECOND } from '../clock';
import type { Log } from '../log';
import { StartError } from '../start-error';
import { DRIZZLE_OPTIONS, type Database } from './database';
import { PostgresListener } from './postgres-listener';

const CONNECT_TIMEOUT = 10 * SECOND;

const drizzles = new WeakMap<
  pg.PoolClient,
  ReturnType<typeof drizzle<Record<string, never>, pg.PoolClient>>
>();

/** One for each connection and not for each transaction, because prepared statements are kept with it. */
function drizzleOn(client: pg.PoolClient) {
  const db = drizzles.get(client) ?? drizzle(client, DRIZZLE_OPTIONS);
  drizzles.set(client, db);
  return db;
}

async function migrateInTurn(pool: pg.Pool, migrationsFolder: string): Promise<void> {
  const client = await pool.connect().catch((error: unknown) => {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartError(`The database in DATABASE_URL cannot be reached: ${message || String(code)}.`);
  });
  try {
    await client.query(`select pg_advisory_lock(hashtextextended('migrations', 0))`);
    await migrate(drizzle(client), { migrationsFolder });
  } finally {
    // Ending the connection also ends its lock.
    client.release(true);
  }
}

export async function openPostgres(url: string, migrationsFolder: string, log: Log): Promise<Database> {
  const options = { connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT };
  const pool = new pg.Pool(options);
  const warn = (err: Error): void => log.warn({ err }, 'A database connection broke.');
  pool.on('error', warn);
  // The pool listens to idle connections only, and an error that no one listens to ends the process.
  pool.on('connect', (client) => client.on('error', () => undefined));
  await migrateInTurn(pool, migrationsFolder).catch(async (error: unknown) => {
    await pool.end();
    throw error;
  });

  const listener = new PostgresListener(options, warn);
  return {
    db: drizzle(pool, DRIZZLE_OPTIONS),
    async transaction(work) {
      const client = await pool.connect();
      const db = drizzleOn(client);
      return db.transaction(() => work(db)).finally(() => client.release());
    },
    async batch(text) {
      const results = [await pool.query(text)].flat();
      return { rows: results.findLast((result) => result.rows.length > 0)?.rows ?? [] };
    },
    listen: (channel, onPayload, onGap) => listener.listen({ channel, onPayload, onGap }),
    async close() {
      await listener.close();
      await pool.end();
    },
  };
}
