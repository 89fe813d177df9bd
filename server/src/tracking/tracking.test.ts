import { eq } from 'drizzle-orm';
import { DAY, MINUTE } from '../base/clock';
import { PASSWORD, testServer } from '../testing';
import { aBuild } from '../testing/builds';
import { bootOf, startWith } from '../testing/team';
import { saveNetwork } from './networks';
import { sweepStays } from './stays';
import { attributions, pageStays } from './tables';

const server = testServer({ env: { TRUSTED_PROXIES: '1' } });

const route = (name, access, data) => ({ name, path: `/${name}`, layout: 'default', access, data });
const routes = [
  route('login', 'visitors'),
  route('chats', 'members'),
  route('members', 'anyone', ['/api/members']),
];
beforeAll(() => startWith(server, [aBuild('shell', 's1', { manifest: { routes } })]));

const addNetwork = (site, name = 'Acme') => saveNetwork({ ...server.services, site }, { code: 'Acme', name });
const sourceCookie = ({ headers }) =>
  [headers['set-cookie']].flat().find((line) => /^kindling_source/.test(line));

let count = 0;
function join(browser) {
  const form = { name: `Newcomer ${++count}`, password: PASSWORD, date_of_birth: '1975-05-11' };
  return browser.post('/api/signup', { ...form, email: `new-${count}@example.com` });
}

async function attributionOf(browser) {
  const { id } = (await join(browser)).body.user.profile;
  const [row] = await server.services.db.select().from(attributions).where(eq(attributions.accountId, id));
  return row;
}

describe('the first touch', () => {
  test('survives a redirect and a later link, and is attached at sign-up', async () => {
    const { id } = await addNetwork(server.site);
    expect(await addNetwork(server.site, 'Acme Ltd')).toMatchObject({ id, name: 'Acme Ltd' });
    const source = {
      network: 'ACME',
      ref: 'a b',
      sub1: '1',
      sub2: '2',
      sub3: 'é',
      clickid: 'c&d',
      utm_term: 'x',
    };
    const browser = server.visitor();
    expect((await browser.get(`/chats?${new URLSearchParams(source)}&other=1`)).status).toBe(302);
    await browser.get('/members?network=later&utm_source=later');

    expect(await attributionOf(browser)).toEqual({ accountId: expect.any(Number), networkId: id, source });
  });

  test('lasts for the visit, or for attribution_days', async () => {
    const cookie = sourceCookie(await server.visitor().get('/members?ref=1'));
    expect(cookie).toMatch(/HttpOnly/);
    expect(cookie).not.toMatch(/Max-Age|Expires/);
    const site = await server.addSite({ attribution_days: 30 });
    expect(sourceCookie(await server.visitor(site).get('/members?ref=1'))).toMatch(/Max-Age=2592000/);
  });

  test('is not made by an address without values, nor by a file', async () => {
    const browser = server.visitor();
    await browser.get('/members?ref=&page=2');
    await browser.get('/icon.svg?ref=1');
    expect(await attributionOf(browser)).toBeUndefined();
  });

  test('is cut to size, and breaks no page', async () => {
    const browser = server.visitor();
    const many = Array.from({ length: 20 }, (_, index) => `utm_${index}=${'x'.repeat(300)}`).join('&');
    const page = await browser.get(
      `/members?${many}&ref=a%00b&ref=c&sub1=%E0%A4%A&clickid=${'9'.repeat(3000)}`,
    );

    expect(page.status).toBe(200);
    expect(sourceCookie(page).length).toBeLessThan(4096);
    const { source, networkId } = await attributionOf(browser);
    expect([source.ref, source.clickid, networkId]).toEqual(['ab', '9'.repeat(255), null]);
  });

  test('replaces a cookie that makes no sense', async () => {
    const browser = server.visitor();
    browser.cookies.kindling_source = 'nonsense';
    await browser.get('/api/settings.php?ref=1');
    expect((await attributionOf(browser)).source).toEqual({ ref: '1' });
  });
});

describe('a site that wants a traffic source', () => {
  const settings = { signups: 'with_trafficsource', logged_out_search_trafficsource: true };

  test('opens sign-up and search from the first page of a known network', async () => {
    const site = await server.addSite(settings);
    await addNetwork(site);
    const browser = server.visitor(site);
    const boot = await bootOf(browser, '/members?network=acme');

    expect(boot.settings).toMatchObject({ may_sign_up: true, may_search: true });
    expect(Object.keys(boot.data)).toEqual(['/api/members']);
    expect((await browser.get('/api/members?page=2')).status).toBe(403);
    expect((await join(browser)).status).toBe(200);
  });

  test.each(['', '?ref=1', '?network=acme'])(
    "stays closed for '%s', known at most elsewhere",
    async (query) => {
      await addNetwork(server.site);
      const browser = server.visitor(await server.addSite(settings));
      const boot = await bootOf(browser, `/members${query}`);

      expect(boot.settings).toMatchObject({ may_sign_up: false, may_search: false });
      expect((await browser.get('/api/members')).status).toBe(403);
      expect((await join(browser)).body.error).toBe('signups_closed');
    },
  );
});

test('a known network opens nothing on a site that is invite-only', async () => {
  const site = await server.addSite({ signups: 'invite_only' });
  await addNetwork(site);
  const { body } = await server.visitor(site).get('/api/settings.php?network=acme');
  expect(body).toMatchObject({ may_sign_up: false, may_search: false });
});

describe('the beacon of a hidden page', () => {
  const stay = { page: '/landers/video?token=secret', seconds: 12, interacted: true };
  const send = async (body, headers) =>
    (await server.visitor().post('/api/page-hidden.php', body, headers)).status;
  const stays = () => server.services.db.select().from(pageStays);
  const asText = { 'content-type': 'text/plain;charset=UTF-8' };
  beforeEach(() => server.services.db.delete(pageStays));

  test.each([[{}], [undefined], ['', asText], ['{}', asText], ['bye', asText]])(
    'accepts %j, and logs nothing',
    async (...beacon) => {
      expect([await send(...beacon), await stays()]).toEqual([204, []]);
    },
  );

  test('logs a stay without its query, and keeps it for 90 days', async () => {
    await send(JSON.stringify({ stay }), asText);
    server.passTime(90 * DAY - MINUTE);
    await sweepStays.run(server.services, {});
    expect(await stays()).toMatchObject([{ ...stay, page: '/landers/video', siteId: server.site.id }]);

    server.passTime(MINUTE);
    await sweepStays.run(server.services, {});
    expect(await stays()).toEqual([]);
  });

  test('refuses a stay that cannot be, and more than 30 a minute from one address', async () => {
    expect(await send({ stay: { ...stay, seconds: -1 } })).toBe(422);
    const from = { 'x-forwarded-for': '203.0.113.9' };
    for (let sent = 0; sent < 30; sent++) await send({ stay }, from);
    expect([await send({ stay }, from), await send({}, from)]).toEqual([429, 204]);
    expect(await stays()).toHaveLength(30);
  });
});
