import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { pack, type Headers } from 'tar-stream';
import type { Config } from '../base/config';
import { lockFolder } from '../base/database/folder-lock';
import { createLog } from '../base/log';
import { openStorage } from '../base/storage';
import { openDatabase } from '../start';
import { restoreTargets } from '../testing/restore-targets';
import { backUp } from './back-up';
import { restore, type RestoreOptions } from './restore';
import { isEmpty } from './store';

// The archives here are made as docs/backups.md says, without the code that writes them.
// They stand for those in operators' hands, so a change that breaks them breaks the format.

const targets = restoreTargets();

const FIRST = `
  create table secrets (name text primary key, value text not null);--> statement-breakpoint
  insert into secrets values ('seeded', 'by the migration');--> statement-breakpoint
  create table notes (
    id bigint primary key generated always as identity,
    answers bigint references notes, body text, tags text[], extra jsonb)`;
const SECOND = `
  alter table notes rename body to words;--> statement-breakpoint
  update notes set words = upper(words) where id = 1`;

const HEADER = {
  format: 1,
  created_at: '2026-06-15T12:00:00.000Z',
  migration: 1000,
  key_check: null,
  tables: [
    { name: 'notes', columns: ['id', 'body', 'answers', 'tags', 'extra'] },
    { name: 'secrets', columns: ['name', 'value'] },
  ],
  sequences: [{ name: 'notes_id_seq', value: '9007199254740993', used: true }],
};
const ODD_TEXT = 'Zoë \\N "👩‍👩‍👧"\r\n\t\u2028';

type Entries = Record<string, string>;

const ENTRIES: Entries = {
  'tables/notes/1.jsonl': '["1","hello","2","{a,\\"b c\\"}",null]\n',
  'tables/notes/2.jsonl': `${JSON.stringify(['2', ODD_TEXT, null, '{}', 'null'])}\n`,
  'tables/secrets/1.jsonl': '["seeded","changed since"]\n',
  'files/photos/a.webp': 'a picture',
};

interface Changes {
  header?: object;
  entries?: Entries;
  /** Entries that change after the checksum is made. */
  altered?: Entries;
  link?: Headers;
}

async function anArchive({ header, entries, altered, link }: Changes = {}): Promise<Buffer> {
  const all = { 'kindling-backup.json': JSON.stringify({ ...HEADER, ...header }), ...ENTRIES, ...entries };
  const hash = createHash('sha256');
  for (const [name, text] of Object.entries(all)) hash.update(`${name}\n${Buffer.byteLength(text)}\n${text}`);
  const tar = pack();
  for (const [name, text] of Object.entries({ ...all, ...altered })) tar.entry({ name }, text);
  if (link) tar.entry(link);
  tar.entry({ name: 'checksum' }, hash.digest('hex'));
  tar.finalize();
  return gzipSync(await buffer(tar));
}

let migrations: string;

beforeAll(async () => {
  migrations = await targets.folder();
  const entries = [
    { tag: 'first', when: 1000 },
    { tag: 'second', when: 2000 },
  ];
  await mkdir(join(migrations, 'meta'));
  await writeFile(join(migrations, 'meta/_journal.json'), JSON.stringify({ entries }));
  await writeFile(join(migrations, 'first.sql'), FIRST);
  await writeFile(join(migrations, 'second.sql'), SECOND);
});

async function restoreTo(config: Config, archive: Buffer | string, options?: Partial<RestoreOptions>) {
  const file = join(await targets.folder(), 'backup.tar.gz');
  await writeFile(file, archive);
  return restore(file, { config, migrations, ...options });
}

async function ask(config: Config, ...statements: string[]): Promise<unknown[]> {
  const database = await openDatabase({ config, migrations }, createLog('error'));
  const answers: unknown[] = [];
  for (const statement of statements) {
    const answer = database.db.$client.query(statement).then(({ rows }) => rows);
    answers.push(await answer.catch((error: unknown) => (error as Error).message));
  }
  await database.close();
  return answers;
}

describe('a backup of an older release', () => {
  const NOTES = 'select words, tags, extra::text from notes where id < 3 order by id';
  const MIGRATED = [
    { words: 'HELLO', tags: ['a', 'b c'], extra: null },
    { words: ODD_TEXT, tags: [], extra: 'null' },
  ];
  let config: Config;

  beforeAll(async () => {
    config = await targets.empty();
  });

  test('is restored at its migration, and then migrated forward', async () => {
    const restored = await restoreTo(
      config,
      await anArchive({
        header: { key_check: 'of a key that is not set here' },
        entries: { 'jobs/1.jsonl': '{"name":"retired","data":{}}\n' },
      }),
    );

    expect(restored).toMatchObject({ migrated: 1, needsKey: true, leftOut: ['the job retired'] });
    expect(
      await ask(
        config,
        NOTES,
        'select value from secrets',
        'insert into notes default values returning id::text',
        'insert into notes (answers) values (7)',
      ),
    ).toEqual([
      MIGRATED,
      [{ value: 'changed since' }],
      [{ id: '9007199254740994' }],
      expect.stringContaining('violates foreign key constraint'),
    ]);
    expect(await readFile(join(config.DATA_DIR, 'files/photos/a.webp'), 'utf8')).toBe('a picture');
  });

  test('keeps its values through a further backup', async () => {
    const file = join(await targets.folder(), 'again.tar.gz');
    const next = await targets.empty();

    await backUp(config, createWriteStream(file));

    expect(await restore(file, { config: next, migrations })).toMatchObject({ migrated: 0, files: 1 });
    expect(await ask(next, NOTES)).toEqual([MIGRATED]);
  });

  test('is not restored over data', async () => {
    await expect(restoreTo(config, await anArchive(), { keepFiles: true })).rejects.toThrow(
      /is not empty|holds a database already/,
    );
    expect(await ask(config, NOTES)).toEqual([MIGRATED]);
  });
});

describe('refuses, and changes nothing,', () => {
  const file = (name: string) => () => anArchive({ entries: { [name]: 'outside' } });
  const cut = (end: number) => async () => (await anArchive()).subarray(0, end);
  const flipped = async () => {
    const bytes = await anArchive();
    return bytes.fill(~bytes.readUInt8(bytes.length - 6), bytes.length - 6, bytes.length - 5);
  };
  let config: Config;

  beforeAll(async () => {
    config = await targets.empty();
  });

  test.each<[string, () => Promise<Buffer> | Buffer | string, string | RegExp]>([
    ['an empty file', () => '', 'not a Kindling backup'],
    ['a text', () => 'select 1;', 'not a Kindling backup'],
    ['a gzipped text', () => gzipSync('select 1;'.repeat(500)), 'not a Kindling backup'],
    ['an archive without its last byte', cut(-1), 'cut short'],
    ['an archive without its last entries', cut(-100), 'cut short'],
    ['an archive with a changed byte', flipped, 'damaged'],
    ['a changed file', () => anArchive({ altered: { 'files/photos/a.webp': 'another' } }), 'checksum'],
    ['an added file', () => anArchive({ altered: { 'files/b': '' } }), 'checksum'],
    ['a newer format', () => anArchive({ header: { format: 2, tables: 'changed' } }), 'newer release'],
    ['a newer migration', () => anArchive({ header: { migration: 3000 } }), 'newer release'],
    ['a migration of another build', () => anArchive({ header: { migration: 1500 } }), 'this build lacks'],
    ['a path that leaves the store', file('files/../secret.key'), 'not a plain one'],
    ['an absolute path', file('/files/a'), 'not a plain one'],
    ['a path with backslashes', file('files/a\\..\\..\\b'), 'not a plain one'],
    ['a path beside the store', file('kindling.env'), 'does not belong'],
    ['a link', () => anArchive({ link: { name: 'files/b', type: 'symlink', linkname: '..' } }), 'plain file'],
  ])('%s', async (_name, make, line) => {
    await expect(restoreTo(config, await make())).rejects.toThrow(line);
    expect(await readdir(config.DATA_DIR)).toEqual([]);
  });

  test('a data folder that a server is using', async () => {
    const unlock = await lockFolder(config.DATA_DIR);
    await expect(restoreTo(config, await anArchive()).finally(unlock)).rejects.toThrow(
      'Another Kindling server',
    );
  });

  test('rows that fail only when the files are in', async () => {
    const orphan = { 'tables/notes/3.jsonl': '["3",null,"99",null,null]\n' };
    await expect(restoreTo(config, await anArchive({ entries: orphan }))).rejects.toThrow('foreign key');
    expect(await isEmpty(await openStorage(config))).toBe(true);
  });

  test('a store with files, unless it is told to keep them', async () => {
    const storage = await openStorage(config);
    await storage.put('photos/a.webp', 'kept');
    const archive = await anArchive({ entries: { 'files/photos/b.webp': 'lacking' } });

    await expect(restoreTo(config, archive)).rejects.toThrow('--keep-files');
    expect(await storage.list('photos')).toEqual(['photos/a.webp']);

    await restoreTo(config, archive, { keepFiles: true });
    expect(String(await storage.get('photos/a.webp'))).toBe('kept');
    expect(String(await storage.get('photos/b.webp'))).toBe('lacking');
  });
});
