import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { SECOND } from '../clock';
import type { Log } from '../log';
import { StartError } from '../start-error';
import { DRIZZLE_OPTIONS, type Database, type Db, type RawClient } from './database';
import { PostgresListener } from './postgres-listener';

const CONNECT_TIMEOUT = 10 * SECOND;

const drizzles = new WeakMap<pg.PoolClient, Db>();

/** Statements that are started together leave in one write, which wakes PostgreSQL once. */
function gathering(client: pg.PoolClient): RawClient {
  const { stream } = client.connection;
  return {
    query(text, values) {
      stream.cork();
      process.nextTick(() => stream.uncork());
      return client.query(text, values);
    },
  };
}

/** One for each connection and not for each transaction, because prepared statements are kept with it. */
function drizzleOn(client: pg.PoolClient): Db {
  // Drizzle only queries the client that it is given.
  const db = drizzles.get(client) ?? drizzle(gathering(client) as unknown as pg.PoolClient, DRIZZLE_OPTIONS);
  drizzles.set(client, db);
  return db;
}

async function transact<T>(pool: pg.Pool, work: (tx: Db) => Promise<T>): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query('begin');
    const result = await work(drizzleOn(client));
    await client.query('commit');
    return result;
  } catch (error) {
    await client.query('rollback');
    throw error;
  } finally {
    client.release();
  }
}

async function alone(
  pool: pg.Pool,
  name: string,
  work: (client: pg.PoolClient) => Promise<void>,
): Promise<void> {
  const client = await pool.connect().catch((error: unknown) => {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartError(`The database in DATABASE_URL cannot be reached: ${message || String(code)}.`);
  });
  try {
    await client.query('select pg_advisory_lock(hashtextextended($1, 0))', [name]);
    await work(client);
    await client.query('select pg_advisory_unlock_all()');
    client.release();
  } catch (error) {
    // Ending the connection also ends its lock.
    client.release(true);
    throw error;
  }
}

/** Gives the function that breaks the pool's connections, which fails the queries that wait on them. */
function watchConnections(pool: pg.Pool): () => void {
  const clients = new Set<pg.PoolClient>();
  pool.on('connect', (client) => {
    clients.add(client);
    client.on('end', () => clients.delete(client));
    // The pool listens to idle connections only, and an error that no one listens to ends the process.
    client.on('error', () => undefined);
  });
  return () => {
    for (const client of clients) client.connection.stream.destroy();
  };
}

export async function openPostgres(url: string, migrationsFolder: string, log: Log): Promise<Database> {
  const options = { connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT };
  const pool = new pg.Pool({ ...options, pipeline: true });
  const warn = (err: Error): void => log.warn({ err }, 'A database connection broke.');
  pool.on('error', warn);
  const breakConnections = watchConnections(pool);
  await alone(pool, 'migrations', (client) => migrate(drizzle(client), { migrationsFolder })).catch(
    async (error: unknown) => {
      await pool.end();
      throw error;
    },
  );

  const listener = new PostgresListener(options, { onError: warn, onSilence: breakConnections });
  return {
    db: drizzle(pool, DRIZZLE_OPTIONS),
    transaction: (work) => transact(pool, work),
    async batch(text) {
      const results = [await pool.query(text)].flat();
      return { rows: results.findLast((result) => result.rows.length > 0)?.rows ?? [] };
    },
    alone: (name, work) => alone(pool, name, work),
    listen: (channel, onPayload, onGap) => listener.listen({ channel, onPayload, onGap }),
    async close() {
      await listener.close();
      await pool.end();
    },
  };
}
