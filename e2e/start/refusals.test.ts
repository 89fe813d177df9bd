import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { listen } from '../fixtures/ports';
import type { Environment, Outcome } from '../fixtures/program';
import { Server } from '../fixtures/server';
import { test } from '../fixtures/with-servers';

function expectRefusal({ code, stderr }: Outcome, cause: string): void {
  expect(stderr).toMatch(/^Kindling cannot start\. .+\.\n$/);
  expect(stderr).toContain(cause);
  expect(stderr).not.toContain('secret');
  expect(code).toBe(1);
}

async function digestOf(folder: string): Promise<string> {
  const hash = createHash('sha256');
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    hash.update(entry.name);
    if (entry.isFile()) hash.update(await readFile(join(entry.parentPath, entry.name)));
  }
  return hash.digest('hex');
}

test.describe('a start stops with one line, and leaves the data as it was, on', () => {
  let stopped: Server;

  test.beforeAll(async () => {
    stopped = await Server.create();
  });
  test.afterAll(() => stopped.dispose());

  async function expectStopped(env: Environment, cause: string): Promise<void> {
    const before = await digestOf(stopped.dataDir);
    expectRefusal(await stopped.run(['start', '--demo'], { PORT: '0', ...env }), cause);
    expect(await digestOf(stopped.dataDir)).toBe(before);
  }

  for (const [name, value, cause] of [
    ['PORT', 'abc', 'PORT must be a whole number'],
    ['PORT', '70000', 'PORT must be a whole number'],
    ['DATABASE_URL', 'ann:secret@127.0.0.1/kindling', 'DATABASE_URL must be an address'],
    ['SMTP_URL', 'http://ann:secret@127.0.0.1', 'SMTP_URL must be an address'],
    ['VEROTEL_SIGNATURE_KEY', 'secret', 'must be given together'],
  ] as const) {
    test(`${name}=${value}`, () => expectStopped({ [name]: value }, cause));
  }

  test('missing secrets outside the demo, which it names together', async () => {
    const outcome = await stopped.run(['start'], { PORT: '0', VEROTEL_SHOP_ID: '1', PAYPAL_CLIENT_ID: 'a' });
    expectRefusal(outcome, 'SECRET_KEY is missing: run `kindling init`');
    expect(outcome.stderr).toContain('VEROTEL_SIGNATURE_KEY is missing');
    expect(outcome.stderr).toContain('PAYPAL_CLIENT_SECRET and PAYPAL_WEBHOOK_ID are missing');
  });

  test('a taken port', async () => {
    const other = createServer().unref();
    const port = await listen(other);
    await expectStopped({ PORT: String(port) }, `Port ${port} is taken`);
    other.close();
  });

  test('a database that cannot be reached', async () => {
    const gone = createServer();
    const DATABASE_URL = `postgres://ann:secret@127.0.0.1:${await listen(gone)}/kindling`;
    await once(gone.close(), 'close');
    await expectStopped({ DATABASE_URL }, 'The database in DATABASE_URL cannot be reached');
  });

  test('a DATA_DIR that is a file', async () => {
    const DATA_DIR = join(stopped.dataDir, 'notes.txt');
    await writeFile(DATA_DIR, 'Keep this.');
    await expectStopped({ DATA_DIR }, `DATA_DIR is ${DATA_DIR}, which is not a folder`);
  });
});

test('a second server on a data folder stops with one line, and the first goes on', async ({
  server,
  request,
}) => {
  // Twice, because a refused start must not take the lock away.
  for (let attempt = 0; attempt < 2; attempt++) {
    expectRefusal(await server.run(['start', '--demo'], { PORT: '0' }), 'Another Kindling server is using');
  }
  await expect(await request.get(`${server.origin}/api/members`)).toBeOK();
});
