import { only, type Db } from '../base/database';
import type { Header } from './format';
import { quoted, select } from './session';

export interface Table {
  name: string;
  columns: string[];
  /** The type of each column, as SQL. */
  types: string[];
}

/** What an extension of PostgreSQL brought along is not ours. */
const OURS = `c.relnamespace = 'public'::regnamespace and not c.relispartition and not exists (
  select from pg_depend where classid = 'pg_class'::regclass and objid = c.oid and deptype = 'e')`;

/** Asks the database, and not the code, because the two differ before a migration. */
export function listTables(db: Db): Promise<Table[]> {
  return select(
    db,
    `select c.relname as name,
       array_agg(a.attname::text order by a.attnum) as columns,
       array_agg(format_type(a.atttypid, a.atttypmod) order by a.attnum) as types
     from pg_class c join pg_attribute a on a.attrelid = c.oid
     where c.relkind in ('r', 'p') and ${OURS} and a.attnum > 0 and not a.attisdropped and a.attgenerated = ''
     group by c.relname order by c.relname`,
  );
}

export async function readSequences(db: Db): Promise<Header['sequences']> {
  const query = `select c.relname as name from pg_class c where c.relkind = 'S' and ${OURS} order by 1`;
  const sequences: Header['sequences'] = [];
  for (const { name } of await select<{ name: string }>(db, query)) {
    const state = `select last_value::text as value, is_called as used from ${quoted(name)}`;
    sequences.push({ name, ...only(await select<{ value: string; used: boolean }>(db, state)) });
  }
  return sequences;
}

export async function hasTable(db: Db, name: string): Promise<boolean> {
  return (await select(db, 'select 1 where to_regclass($1) is not null', [name])).length > 0;
}
