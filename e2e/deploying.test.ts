import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { text } from 'node:stream/consumers';
import { expect, test, type APIRequestContext, type Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { Nginx, Postgres, until } from './cluster';
import { Host, SHOP } from './deploying/host';
import { signUp, type Member } from './fixtures/members';

const missing = Postgres.missing() ?? Nginx.missing();
test.skip(Boolean(missing), missing);
test.describe.configure({ mode: 'serial' });

const host = new Host();
const OWNER_PASSWORD = 'lantern on the quay';
const MESSAGE = 'Meet me at the lighthouse';
const FORGED_ADDRESS = '203.0.113.77';

/** What the steps hand on to each other. */
let printedByInit: string;
let buyer: Member;
let page: Page;
const mailedTokens: string[] = [];

test.use({ ignoreHTTPSErrors: true, serviceWorkers: 'block' });
test.beforeAll(() => host.start());
test.afterAll(async () => {
  await page?.context().close();
  await host.dispose();
});

const press = (name: string) => page.getByRole('button', { name, exact: true }).click();

async function joinByMail(request: APIRequestContext, name: string): Promise<Member> {
  const member = await signUp(request, { name });
  const mail = await until('the activation mail arrives', () => host.mail.mailTo(member.email)[0]);
  const link = new URL(/https\S+/.exec(String(mail.text))?.[0] ?? '');
  expect(link.origin).toBe(host.origin);
  const token = String(link.searchParams.get('token'));
  mailedTokens.push(token);
  await expect(await request.get(link.href)).toBeOK();
  await expect(await request.post('/api/activate', { data: { token } })).toBeOK();
  return member;
}

test('steps 2 to 5 put a site on the air', async ({ browser }) => {
  printedByInit = await host.follow('2. Make the database', '3. Set up the site');
  expect(await host.follow('4. Start the processes')).toBe('{"ready":true}'.repeat(2));
  await host.nginx.start();

  page = await (await browser.newContext({ baseURL: host.origin })).newPage();
  await page.goto('/');
  await expect(page).toHaveTitle(/Ember/);
  expect((await page.request.get('/demo')).status()).toBe(404);
  expect(host.systemd.journal).not.toContain('Warning');
});

test('step 6 makes it ready to open', async () => {
  await page.goto(/https\S+\/admin\S+/.exec(printedByInit)?.[0] ?? '');
  const app = new TOTP({ secret: (await page.getByRole('code').innerText()).replaceAll(' ', '') });
  await page.getByLabel('Choose a password').fill(OWNER_PASSWORD);
  await page.getByLabel('Code', { exact: true }).fill(app.generate());
  await press('Save and log in');

  await page.getByRole('link', { name: 'Site', exact: true }).click();
  await page.getByRole('link', { name: 'Fix: Company' }).click();
  await press('New company');
  await page.getByLabel('Registered name').fill('Ember B.V.');
  await page.getByLabel('Street').fill('Kade 1, 1011 AA');
  await page.getByRole('textbox', { name: 'City' }).fill('Amsterdam');
  await page.getByRole('dialog').getByLabel('Country').selectOption('Netherlands');
  await page.getByLabel('Registration number').fill('12345678');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.goto('/admin/payments/providers');
  const cards = page.getByRole('region', { name: 'Cards' });
  await expect(cards).toContainText(`${host.origin}/api/payments/verotel/postback`);
  await cards.getByRole('button', { name: 'Enter keys' }).click();
  await page.getByLabel('Shop ID').fill(SHOP.id);
  await page.getByLabel('Signature key').fill(SHOP.key);
  await press('Save keys');
  await expect(cards).toContainText('This site’s own');

  await page.goto('/admin/site');
  await press('Send a test mail');
  const subjects = () => host.mail.mailTo('you@example.com').map(({ subject }) => subject);
  await expect.poll(subjects).toContain('A test mail from Ember');

  expect(await host.follow('6. Finish the site')).not.toMatch(/^missing/m);
});

test('step 7 makes the first sale', async () => {
  buyer = await joinByMail(page.request, 'Wilhelmina Q');
  await page.goto('/credits');
  await page.getByRole('link', { name: /^25 credits/ }).click();
  await press('Pay €7.49');
  await press('Approve');

  await expect(page.getByRole('heading', { name: '25 credits added' })).toBeVisible();
  await expect.poll(() => host.mail.mailTo(buyer.email).at(-1)?.text).toContain('€7.49');
  expect(await host.follow('7. Make the first sale')).toContain('The books balance.');
});

test("nginx passes on no visitor's word for their address, host or request id", async () => {
  const headers = {
    'x-forwarded-for': FORGED_ADDRESS,
    'x-forwarded-host': 'elsewhere.example',
    'x-request-id': 'chosen-by-the-visitor',
  };
  const counted = () => host.sql("select key from rate_limits where key like 'POST /api/signup%'");
  const answer = await page.request.post('/api/signup', { headers, data: {} });

  expect(answer.status()).toBe(422);
  // Its real address is loopback, which no limit counts.
  expect(await counted()).toBe('');
  const id = String(answer.headers()['x-request-id']);
  await expect.poll(() => host.nginx.accessLog()).toContain(`"request_id":"${id}"`);
  await expect.poll(() => host.systemd.journal).toContain(`"request_id":"${id}"`);

  // From whoever stands in nginx's place, that header is believed.
  const asProxy = { ...headers, 'x-forwarded-host': 'localhost' };
  await fetch(`http://127.0.0.1:${host.upstreams[0]}/api/signup`, { method: 'POST', headers: asProxy });
  expect(await counted()).not.toBe('');
});

test('metrics are on a port of their own, and not on the site', async () => {
  const addresses = host.systemd.journal.match(/http:\S+\/metrics/g) ?? [];
  expect(addresses).toEqual(Array(2).fill(expect.stringMatching(/^http:\/\/127\.0\.0\.1:/)));
  const texts = await Promise.all(addresses.map(async (address) => (await fetch(address)).text()));

  expect(texts.join()).toContain('kindling_requests_total{method="POST",route="/api/orders",status="200"} 1');
  expect((await page.request.get('/metrics')).status()).toBe(404);
});

test('the logs hold nothing of a member, also when a request fails', async ({ playwright }) => {
  const other = await playwright.request.newContext({ baseURL: host.origin });
  const partner = await joinByMail(other, 'Bartholomew Q');
  const { email, password } = partner;
  const send = () => other.post(`/api/members/${buyer.id}/messages`, { data: { text: MESSAGE } });
  await expect(
    await other.post('/api/user.php', { data: { email, password: `not ${password}` } }),
  ).not.toBeOK();
  await expect(await other.post('/api/user.php', { data: { email, password } })).toBeOK();
  await expect(await send()).toBeOK();
  await other.get(`/no/such/page/${partner.name}?email=${email}`);

  // PostgreSQL quotes the whole row that breaks a constraint.
  await host.sql('alter table messages add constraint broken check (false) not valid');
  const failed = await send();
  await host.sql('alter table messages drop constraint broken');
  expect(failed.status()).toBe(500);

  const id = String(failed.headers()['x-request-id']);
  await expect.poll(() => host.systemd.journal).toMatch(new RegExp(`${id}.*violates check constraint`));
  await expect.poll(() => host.nginx.accessLog()).toContain(id);
  const logs = host.systemd.journal + (await host.nginx.accessLog());
  const cookies = [...(await other.storageState()).cookies, ...(await page.context().cookies())];
  const logins = cookies.filter(({ name }) => ['kindling_login', 'kindling_staff'].includes(name));
  expect(logins).toHaveLength(3);
  const personal = [
    ...[buyer, partner].flatMap((one) => [
      one.name.split(' ')[0],
      one.email,
      one.password,
      one.date_of_birth,
    ]),
    ...logins.map(({ value }) => value),
    ...mailedTokens,
    ...[MESSAGE, FORGED_ADDRESS, OWNER_PASSWORD, SHOP.key, 'you@example.com', 'oneClickToken', 'Mozilla'],
    `/members/${buyer.id}/`,
  ];
  expect(personal.filter((word) => logs.includes(String(word)))).toEqual([]);
});

test('a restart by the manual ends the live streams, and fails no request', async () => {
  const cookies = await page.context().cookies(host.origin);
  const cookie = cookies.map(({ name, value }) => `${name}=${value}`).join('; ');
  const opening = httpsRequest(`${host.origin}/api/events`, {
    headers: { cookie },
    rejectUnauthorized: false,
  });
  const [stream] = (await once(opening.end(), 'response')) as [IncomingMessage];
  expect(stream.headers['content-type']).toContain('text/event-stream');

  const [reads, writes] = [new Set<number>(), new Set<number>()];
  let restarted = false;
  const restart = host.follow('Restarting').finally(() => (restarted = true));
  await until('both processes are back', async () => {
    reads.add((await page.request.get('/api/user.php')).status());
    writes.add((await page.request.post('/api/signup', { data: {} })).status());
    return restarted;
  });

  expect(await restart).toBe('{"ready":true}'.repeat(2));
  await text(stream);
  expect([[...reads], [...writes]]).toEqual([[200], [422]]);
  const stopped = await Promise.all(host.systemd.runs.slice(0, 2).map(({ ended }) => ended));
  expect(stopped.map(({ code }) => code)).toEqual([0, 0]);
});
