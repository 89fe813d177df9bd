import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { openStorage } from '@kindling/server/storage';
import type { Message, User } from '@kindling/shared/contract';
import { expect, request, type APIRequestContext } from '@playwright/test';
import pg from 'pg';
import sharp from 'sharp';
import { Postgres } from '../cluster';
import { Server, temporaryFolder } from '../fixtures/server';
import { test } from '../fixtures/with-servers';

interface Client {
  query(text: string): Promise<{ rows: unknown[] }>;
}

/** Every row of every table, and all that guards and counts them. */
async function contentsOf(client: Client): Promise<Record<string, string[]>> {
  const lines = async (query: string): Promise<string[]> => {
    const { rows } = await client.query(`select found::text as line from (${query}) as found`);
    return (rows as { line: string }[]).map(({ line }) => line).sort();
  };
  await client.query(`set timezone = 'UTC'`);
  const contents: Record<string, string[]> = {
    sequences: await lines(`select sequencename, last_value from pg_sequences`),
    indexes: await lines(`select indexdef from pg_indexes where schemaname = 'public'`),
    triggers: await lines(`select tgname, tgenabled from pg_trigger where not tgisinternal`),
    references: await lines(`select pg_get_constraintdef(oid) from pg_constraint
      where contype = 'f' and connamespace = 'public'::regnamespace`),
    migrations: await lines('select * from drizzle.__drizzle_migrations'),
  };
  for (const table of await lines(`select tablename from pg_tables where schemaname = 'public'`)) {
    contents[table] = await lines(`select * from "${table.slice(1, -1)}"`);
  }
  return contents;
}

async function filesOf({ dataDir }: Server): Promise<Map<string, string | undefined>> {
  const storage = await openStorage({ DATA_DIR: dataDir });
  const files = new Map<string, string | undefined>();
  for await (const key of storage.keys()) files.set(key, (await storage.get(key))?.toString('base64'));
  return files;
}

async function logIn({ origin }: Server, name: string): Promise<{ browser: APIRequestContext; id: number }> {
  const browser = await request.newContext({ baseURL: origin });
  const data = { email: `${name}@demo.example`, password: 'strike-a-match' };
  const { user } = (await (await browser.post('/api/user.php', { data })).json()) as { user: User };
  return { browser, id: user.profile.id };
}

test.skip(Boolean(Postgres.missing()), Postgres.missing());

const postgres = new Postgres();
let folder = '';
let target: Server;

test.beforeAll(() => postgres.start());
test.afterAll(() => postgres.dispose());

test.beforeEach(async () => {
  folder = await temporaryFolder();
  target = await Server.create({ seeded: false });
});

test.afterEach(async () => {
  await target.dispose();
  await rm(folder, { recursive: true });
});

test('every table and file of the demo reaches PostgreSQL unchanged', async () => {
  const source = await Server.create();
  const file = join(folder, 'demo.tar.gz');
  const DATABASE_URL = await postgres.createDatabase('compared');

  expect(await source.run(['backup', file])).toMatchObject({ code: 0, stderr: '' });
  expect(await target.run(['restore', file], { DATABASE_URL })).toMatchObject({ code: 0, stderr: '' });

  const embedded = await PGlite.create(join(source.dataDir, 'database'));
  const client = await new pg.Client(DATABASE_URL).connect();
  const before = await contentsOf(embedded).finally(() => embedded.close());
  expect(before['(ledger)']?.length).toBeGreaterThan(100);
  expect(await contentsOf(client).finally(() => client.end())).toEqual(before);
  expect(await filesOf(target)).toEqual(await filesOf(source));
  const keyOf = ({ dataDir }: Server): Promise<string> => readFile(join(dataDir, 'secret.key'), 'utf8');
  expect(await keyOf(target)).toBe(await keyOf(source));
  await source.dispose();
});

test('a member carries on after a running demo has moved to PostgreSQL', async ({ startServer }) => {
  const source = await startServer();
  const file = join(folder, 'demo.tar.gz');
  const env = { DATABASE_URL: await postgres.createDatabase('moved') };
  const chat = `/api/members/${(await logIn(source, 'sanne')).id}/messages`;
  const before = (await logIn(source, 'daan')).browser;
  await expect(await before.post(chat, { data: { text: 'Before the move' } })).toBeOK();
  const canvas = { width: 600, height: 600, channels: 3, background: 'teal' } as const;
  const photo = {
    name: 'me.png',
    mimeType: 'image/png',
    buffer: await sharp({ create: canvas }).png().toBuffer(),
  };
  const uploaded = await before.post('/api/photos', { multipart: { photo } });
  const { filename } = ((await uploaded.json()) as { photo: { filename: string } }).photo;
  const { cdn_prefix } = (await (await before.get('/api/settings.php')).json()) as { cdn_prefix: string };
  const picture = new URL(cdn_prefix + filename, source.origin).pathname;

  expect((await source.run(['backup', file])).stdout).toContain('from the running server');
  expect(await readdir(folder)).toEqual(['demo.tar.gz']);
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  expect(await target.run(['restore', file], env)).toMatchObject({ code: 0 });
  await target.start({ env });

  const after = (await logIn(target, 'daan')).browser;
  await expect(await after.post(chat, { data: { text: 'After the move' } })).toBeOK();
  const { messages } = (await (await after.get(chat)).json()) as { messages: Message[] };
  expect(messages.map(({ text }) => text)).toEqual(
    expect.arrayContaining(['Before the move', 'After the move']),
  );
  await expect(await after.get(picture)).toBeOK();
  expect(await (await after.get(picture)).body()).toEqual(await (await before.get(picture)).body());
  expect((await target.run(['ledger', 'verify'])).stdout).toContain('The books balance.');

  expect(await target.run(['restore', file], env)).toMatchObject({
    code: 1,
    stderr: 'The database in DATABASE_URL is not empty: restore into a new one.\n',
  });
});

test('a backup that fails says why in one line, and leaves no file', async () => {
  expect(await target.run(['backup', join(folder, 'none.tar.gz')])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^There is no database in .*\n$/),
  });
  expect(await readdir(folder)).toEqual([]);
});
