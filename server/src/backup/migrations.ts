import { readMigrationFiles, type MigrationMeta } from 'drizzle-orm/migrator';
import type { Db } from '../base/database';
import { hasTable } from './catalogue';
import { fromNewerRelease } from './contents';
import { BackupError } from './format';
import { select, type Session } from './session';

const APPLIED = 'drizzle.__drizzle_migrations';

export async function lastMigration(db: Db): Promise<number | undefined> {
  if (!(await hasTable(db, APPLIED))) return undefined;
  const [last] = await select<{ at: number | null }>(
    db,
    `select max(created_at)::float8 as at from ${APPLIED}`,
  );
  return last?.at ?? undefined;
}

export interface Migrations {
  /** Those that make the tables as the backup has them. */
  before: MigrationMeta[];
  after: MigrationMeta[];
}

export function splitMigrations(migrationsFolder: string, last: number): Migrations {
  const all = readMigrationFiles({ migrationsFolder });
  if (all.every(({ folderMillis }) => folderMillis < last)) throw fromNewerRelease();
  const count = all.findIndex(({ folderMillis }) => folderMillis === last) + 1;
  if (count === 0) {
    throw new BackupError(
      'The backup was made at a migration that this build lacks: use the build that made it.',
    );
  }
  return { before: all.slice(0, count), after: all.slice(count) };
}

/** Does what Drizzle's migrator does, which can neither stop halfway nor join a transaction. */
export async function applyMigrations(session: Session, migrations: MigrationMeta[]): Promise<void> {
  await session.script(`
    create schema if not exists drizzle;
    create table if not exists ${APPLIED} (id serial primary key, hash text not null, created_at bigint)`);
  for (const { sql, hash, folderMillis } of migrations) {
    for (const statement of sql) await session.script(statement);
    await select(session.db, `insert into ${APPLIED} (hash, created_at) values ($1, $2)`, [
      hash,
      folderMillis,
    ]);
  }
}
