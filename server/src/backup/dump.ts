import type { Config } from '../base/config';
import type { Db } from '../base/database';
import type { AddEntry } from './archive';
import { hasTable, listTables, readSequences } from './catalogue';
import { BackupError, FORMAT, HEADER, JOBS, KEY, TABLES, type Header } from './format';
import { keyToBackUp } from './key';
import { lastMigration } from './migrations';
import { quoted, select, settle } from './session';

const ROWS_AN_ENTRY = 2000;

/** One that is under way may not finish, so it counts as waiting. pg-boss makes its own jobs anew. */
const WAITING_JOBS = `
  select json_build_object('name', name, 'data', data)::text as line from pgboss.job
  where state <= 'active' and not starts_with(name, '__pgboss__') order by created_on`;

async function addLines(db: Db, add: AddEntry, folder: string, query: string): Promise<void> {
  await select(db, `declare backup no scroll cursor for ${query}`);
  for (let number = 1; ; number++) {
    const rows = await select<{ line: string }>(db, `fetch ${ROWS_AN_ENTRY} from backup`);
    if (rows.length === 0) break;
    await add(`${folder}${number}.jsonl`, rows.map(({ line }) => `${line}\n`).join(''));
  }
  await select(db, 'close backup');
}

/** Adds the database as it is at one moment. `db` is a transaction in which nothing has run yet. */
export async function dumpDatabase(db: Db, config: Config, now: Date, add: AddEntry): Promise<void> {
  await select(db, 'set transaction isolation level repeatable read, read only');
  await settle(db);
  const migration = await lastMigration(db);
  if (migration === undefined) throw new BackupError('No Kindling server has run on this database.');
  const tables = await listTables(db);
  // Only a migration waits for this. One that rewrote a table would hide its rows from the snapshot.
  await select(db, `lock table ${tables.map(({ name }) => quoted(name)).join(', ')} in access share mode`);

  const { check, key } = await keyToBackUp(db, config);
  const header: Header = {
    format: FORMAT,
    created_at: now.toISOString(),
    migration,
    key_check: check,
    tables: tables.map(({ name, columns }) => ({ name, columns })),
    // Sequences ignore the snapshot, and can only be ahead of it.
    sequences: await readSequences(db),
  };
  await add(HEADER, JSON.stringify(header));
  if (key) await add(KEY, `${key}\n`);

  for (const { name, columns } of tables) {
    const values = columns.map((column) => `${quoted(column)}::text`).join(', ');
    await addLines(
      db,
      add,
      `${TABLES}${name}/`,
      `select to_json(array[${values}])::text as line from ${quoted(name)}`,
    );
  }
  if (await hasTable(db, 'pgboss.job')) await addLines(db, add, JOBS, WAITING_JOBS);
}
