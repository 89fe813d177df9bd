import { DrizzleQueryError, sql } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import { ONE_ROW, prepared, type Slots } from './prepared';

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
  /** Runs `work`, outside any transaction, while no other process runs work of that name. */
  alone(name: string, work: () => Promise<void>): Promise<void>;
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

/** PostgreSQL refuses every statement of a transaction after one that failed. */
function followsFailure(error: unknown): boolean {
  return error instanceof DrizzleQueryError && (error.cause as { code?: string }).code === '25P02';
}

/**
 * Awaits steps of one transaction that need nothing of each other. Their first statements run in the order
 * given, for one round trip. Unlike `Promise.all`, it fails only once all have ended: a step that went on
 * after the rollback would write outside the transaction.
 */
export async function together<Results extends unknown[]>(
  ...steps: { [Index in keyof Results]: Promise<Results[Index]> }
): Promise<Results> {
  for (const step of await Promise.allSettled(steps)) {
    if (step.status === 'rejected' && !followsFailure(step.reason)) throw step.reason;
  }
  return Promise.all(steps);
}

const lockName = prepared((db, { name }: Slots<{ name: string }>) =>
  db.select({ held: sql`pg_advisory_xact_lock(hashtextextended(${name}, 0))` }).from(ONE_ROW),
);

/** Makes transactions that name the same thing take turns, also when it has no row yet. */
export async function takeTurn(db: Db, name: string): Promise<void> {
  await lockName(db, { name });
}

const notifyAll = prepared((db, { channel, payloads }: Slots<{ channel: string; payloads: string[] }>) =>
  db.select({ sent: sql`pg_notify(${channel}, payload)` }).from(sql`unnest(${payloads}::text[]) as payload`),
);

/** Tells every server process, when and if the transaction commits. */
export async function notify(db: Db, channel: string, ...payloads: string[]): Promise<void> {
  await notifyAll(db, { channel, payloads });
}

/** The row of a statement that always gives one. */
export function only<Row>(rows: Row[]): Row {
  const [row] = rows;
  if (row === undefined) throw new Error('A statement gave no row where one was certain.');
  return row;
}
