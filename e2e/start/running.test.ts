import { once } from 'node:events';
import { get, request as send } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import { SMTPServer } from 'smtp-server';
import { signUp } from '../fixtures/members';
import { listen } from '../fixtures/ports';
import { test as base } from '../fixtures/with-servers';

const test = base.extend({ baseURL: ({ server }, use) => use(server.origin) });
test.use({ ownServer: {} });

test('a start after SIGKILL has the data, logins included', async ({ server, request }) => {
  const { email } = await signUp(request);

  await server.stop('SIGKILL');
  await server.start();

  expect(await (await request.get('/api/user.php')).json()).toMatchObject({ user: { email, credits: 10 } });
});

test('SIGTERM ends the live streams at once, and lets a request under way finish', async ({
  server,
  request,
}) => {
  await signUp(request);
  const { cookies } = await request.storageState();
  const cookie = cookies.map(({ name, value }) => `${name}=${value}`).join('; ');
  const [stream] = await once(get(`${server.origin}/api/events`, { headers: { cookie } }), 'response');
  expect(stream.headers['content-type']).toContain('text/event-stream');

  const headers = { cookie, 'content-type': 'application/json', expect: '100-continue' };
  const underWay = send(`${server.origin}/api/user.php`, { method: 'PUT', headers });
  await once(underWay, 'continue');

  const stopped = server.stop('SIGTERM');
  // A server that waited for its streams would cut them, and this request with them.
  await text(stream);
  const [answer] = await once(underWay.end('{"language":"nl"}'), 'response');

  expect(JSON.parse(await text(answer))).toEqual({ language: 'nl' });
  expect(await stopped).toMatchObject({ code: 0, stderr: '' });
});

test('without --demo, nothing under /demo exists, and the demo cannot come back', async ({
  server,
  request,
}) => {
  const pages = ['/demo', '/demo/mailbox', '/demo/mailbox.json'];
  const statuses = () => Promise.all(pages.map(async (path) => (await request.get(path)).status()));
  expect(await statuses()).toEqual([200, 200, 200]);

  await server.restart({ demo: false, env: { SECRET_KEY: 'k'.repeat(32) } });

  expect(await statuses()).toEqual([404, 404, 404]);
  expect((await request.post('/demo/login', { form: { member: 1 } })).status()).toBe(404);
  expect(await (await request.get('/', { failOnStatusCode: true })).text()).not.toContain('"/demo');

  await server.stop();
  expect(await server.run(['start', '--demo'], { PORT: '0' })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('This database has run without --demo'),
  });
});

base('mail goes to the server in SMTP_URL, and not to the mailbox', async ({ startServer, playwright }) => {
  const received: { to: string[]; source: string }[] = [];
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    async onData(stream, { envelope }, done) {
      received.push({ to: envelope.rcptTo.map(({ address }) => address), source: await text(stream) });
      done();
    },
  });
  const SMTP_URL = `smtp://127.0.0.1:${await listen(smtp.server.unref())}`;
  const server = await startServer({ env: { SMTP_URL } });
  const request = await playwright.request.newContext({ baseURL: server.origin });

  const { email } = await signUp(request);

  await expect
    .poll(() => received)
    .toEqual([{ to: [email], source: expect.stringContaining(`${server.origin}/activate`) }]);
  expect(await (await request.get('/demo/mailbox.json', { params: { to: email } })).json()).toEqual([]);
  smtp.close();
});

test('the command line checks the ledger of the running server', async ({ server, request }) => {
  await signUp(request);
  expect(await server.run(['ledger', 'verify'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('The books balance.'),
  });
});
