import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { assemble } from '../assemble';
import { readMailbox } from '../base/mail';
import { seal, unseal } from '../base/sealed';
import { auditLog } from '../office/tables';
import { bindSecretKey } from '../setup/secret-key';
import { openDatabase } from '../start';
import { testServer } from '../testing';
import { MIGRATIONS } from '../testing/database';
import { restoreTargets } from '../testing/restore-targets';
import { PAGES } from '../testing/test-server';
import { secretNamed } from '../tokens/secrets';
import { createToken } from '../tokens/tokens';
import { readArchive } from './archive';
import { backUpServer } from './back-up';
import { dumpDatabase } from './dump';
import { restore } from './restore';

const SECRET_KEY = 'the key of the first installation';

const server = testServer({ env: { SECRET_KEY } });
const targets = restoreTargets();

async function backUp(): Promise<string> {
  const file = join(await targets.folder(), 'backup.tar.gz');
  await backUpServer(server.services, createWriteStream(file));
  return file;
}

beforeAll(() => bindSecretKey(server.services.db, server.services.config));

test('mail that was waiting is sent after a restore, and sealed secrets open', async () => {
  const [served, waiting] = [await server.member(), await server.member()];
  await server.visitor().post('/api/password-resets', { email: served.email });
  await server.runJobs();
  await server.visitor().post('/api/password-resets', { email: waiting.email });
  await secretNamed(server.services.db, 'sealed', () => seal(server.services.config, 'NL91ABNA0417164300'));
  const config = await targets.empty({ SECRET_KEY });

  const restored = await restore(await backUp(), { config, migrations: MIGRATIONS });

  expect(restored).toMatchObject({ jobs: 1, needsKey: false, leftOut: [] });
  const { log, clock } = server.services;
  const database = await openDatabase({ config, migrations: MIGRATIONS }, log);
  const parts = { config, clock, log, database, pages: PAGES };
  const app = await assemble({ ...parts, extension: undefined, origin: '', background: false });
  try {
    await app.services.jobs.drain(app.services);
    const mailed = (await readMailbox(app.services.storage)).map(({ to }) => to);
    expect(mailed.sort()).toEqual([served.email, waiting.email].sort());
    expect(unseal(config, await secretNamed(database.db, 'sealed', () => ''))).toBe('NL91ABNA0417164300');
  } finally {
    await app.close();
    await database.close();
  }
});

test('the secret key stays out of the backup, and another key is refused', async () => {
  const file = await backUp();
  for await (const { content } of readArchive(file)) expect(content.includes(SECRET_KEY)).toBe(false);

  const config = await targets.empty({ SECRET_KEY: 'k'.repeat(32) });
  await expect(restore(file, { config, migrations: MIGRATIONS })).rejects.toThrow(
    'cannot be read with the key in SECRET_KEY',
  );
});

// On the embedded database nothing else can run during a transaction.
(process.env.TEST_DATABASE_URL ? test : test.skip)(
  'what is written during a backup is not in it',
  async () => {
    const { database, config, clock } = server.services;
    await server.profile({ name: 'Early Bird' });
    let late: Promise<number> | undefined;
    let dump = '';

    await database.transaction((db) =>
      dumpDatabase(db, config, clock.now(), async (_name, content) => {
        await (late ??= server.profile({ name: 'Late Comer' }));
        dump += content.toString();
      }),
    );

    expect(dump).toContain('Early Bird');
    expect(dump).not.toContain('Late Comer');
  },
);

test("only an owner's token downloads a backup, and that is logged", async () => {
  const download = async (name: string, packages: string[] | null) => {
    const { secret } = await createToken(server.services, { name, packages });
    return server.visitor().get('/api/admin/backup', { authorization: `Bearer ${secret}` });
  };

  expect(await download('chat team', ['mf-chat'])).toMatchObject({ status: 403 });
  expect(await download('nightly', null)).toMatchObject({
    status: 200,
    headers: { 'content-type': 'application/gzip' },
  });
  expect(await server.services.db.select().from(auditLog)).toMatchObject([
    { actor: 'Token nightly', action: 'Download a backup' },
  ]);
});
