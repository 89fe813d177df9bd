import { sql } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

export interface RawClient {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

/** Drizzle, on the pool or on one transaction. Transactions are opened by `inTransaction` alone. */
export type Db = Omit<PgDatabase<PgQueryResultHKT>, 'transaction'> & { $client: RawClient };

/** What the embedded database and PostgreSQL both offer. */
export interface Database {
  db: Db;
  transaction<T>(work: (tx: Db) => Promise<T>): Promise<T>;
  /** Runs several statements, with their own BEGIN and COMMIT, and gives the last rows. */
  batch(text: string): Promise<{ rows: unknown[] }>;
  /** `onGap` is called after a time in which notifications may have been missed. */
  listen(channel: string, onPayload: (payload: string) => void, onGap?: () => void): Promise<void>;
  close(): Promise<void>;
}

export const DRIZZLE_OPTIONS = { casing: 'snake_case' } as const;

interface WithDatabase {
  database: Database;
  db: Db;
}

/** Runs `work` with a context whose `db` is a transaction. Inside one already, it joins that. */
export async function inTransaction<C extends WithDatabase, T>(
  ctx: C,
  work: (tx: C) => Promise<T>,
): Promise<T> {
  if (ctx.db !== ctx.database.db) return work(ctx);
  return ctx.database.transaction((db) => work({ ...ctx, db }));
}

/** Makes transactions that name the same thing take turns, also when it has no row yet. */
export async function takeTurn(db: Db, name: string): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`);
}

/** Tells every server process, when and if the transaction commits. */
export async function notify(db: Db, channel: string, payload: string): Promise<void> {
  await db.execute(sql`select pg_notify(${channel}, ${payload})`);
}

/** The row of a statement that always gives one. */
export function only<Row>(rows: Row[]): Row {
  const [row] = rows;
  if (row === undefined) throw new Error('A statement gave no row where one was certain.');
  return row;
}
