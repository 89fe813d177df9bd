import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import type { TestServer } from './test-server';

async function query<Row>({ services }: TestServer, text: string): Promise<Row[]> {
  return (await services.db.$client.query(text)).rows as Row[];
}

/** The tables of every schema, the job queue's too, and the stored files that hold one of these texts. */
export async function tracesOf(server: TestServer, texts: string[]): Promise<string[]> {
  const holds = (content: string): boolean =>
    texts.some((text) => content.toLowerCase().includes(text.toLowerCase()));
  const found: string[] = [];
  const tables = await query<{ name: string }>(
    server,
    `select format('%I.%I', schemaname, tablename) as name from pg_tables
     where schemaname not in ('pg_catalog', 'information_schema')`,
  );
  for (const { name } of tables) {
    const rows = await query<{ content: string }>(server, `select t::text as content from ${name} t`);
    if (rows.some(({ content }) => holds(content))) found.push(name.replace('public.', ''));
  }
  for (const [key, content] of await storedFiles(server)) {
    if (holds(key) || holds(content.toString())) found.push(key);
  }
  return found.sort();
}

export async function storedFiles({ services }: TestServer): Promise<Map<string, Buffer>> {
  const root = join(services.config.DATA_DIR, 'files');
  const files = new Map<string, Buffer>();
  for (const entry of await readdir(root, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files.set(relative(root, path), await readFile(path));
  }
  return files;
}

/** Those with a foreign key that leads to a profile, however indirectly, or a column that is named like one. */
export async function tablesAboutMembers(server: TestServer): Promise<string[]> {
  const rows = await query<{ name: string }>(
    server,
    `with recursive about(id) as (
       select 'profiles'::regclass::oid
       union select conrelid from pg_constraint join about on confrelid = about.id
     )
     select id::regclass::text as name from about
     union select table_name::text from information_schema.columns
     where table_schema = 'public' and column_name ~ '^(account|profile|member|user)_id$'`,
  );
  return rows.map(({ name }) => name);
}
