import { PASSWORD, testServer } from '../testing';
import { aBuild } from '../testing/builds';
import { startWith } from '../testing/team';

const server = testServer();

beforeAll(() => startWith(server, [aBuild('shell', 's1')]));

async function languageOf(browser, accepted = '*') {
  const { body } = await browser.get('/login', { 'accept-language': accepted });
  return /<html lang="(\w+)"/.exec(body)[1];
}

test.each([
  ['no', 'nb'],
  ['nn-NO', 'nb'],
  ['de-AT,en;q=0.8', 'de'],
  ['ja, en;q=0.3, pl;q=0.9', 'pl'],
  ['ja', 'en'],
  [';;q=x,', 'en'],
])('a browser that asks for "%s" gets %s', async (accepted, language) => {
  expect(await languageOf(server.visitor(), accepted)).toBe(language);
});

test("the cookie wins over the member's language, that over the site's, and that over the browser's", async () => {
  const site = await server.addSite({ domain_language: 'nl' });
  expect(await languageOf(server.visitor(site), 'de')).toBe('nl');

  const member = await server.member({}, site);
  await member.put('/api/user.php', { language: 'fi' });
  const otherDevice = server.visitor(site);
  await otherDevice.post('/api/user.php', { email: member.email, password: PASSWORD });
  expect(await languageOf(otherDevice, 'de')).toBe('fi');

  otherDevice.cookies.locale = 'sv';
  expect(await languageOf(otherDevice, 'de')).toBe('sv');
  otherDevice.cookies.locale = 'klingon';
  expect(await languageOf(otherDevice, 'de')).toBe('fi');
});

test('a choice is kept for 365 days, for a visitor too', async () => {
  const { body, headers } = await server.visitor().put('/api/user.php', { language: 'nb-NO' });
  expect(body).toEqual({ language: 'nb' });
  expect(headers['set-cookie']).toMatch(/^locale=nb; Max-Age=31536000; Path=\/; Secure/);
});

test('an unknown language is refused by its field, and changes nothing', async () => {
  const member = await server.member();
  expect((await member.put('/api/user.php', { language: 'xx' })).body.fields.language).toContain(
    'da, de, en',
  );
  expect((await member.get('/api/user.php')).body.user.language).toBe('en');
});

test.each([
  ['/chats?x=1', '/chats?x=1'],
  ['https://elsewhere.example', '/'],
  ['//elsewhere.example', '/'],
])('a language link with next=%s leads to %s', async (next, location) => {
  const member = await server.member();
  const { headers } = await member.get(`/lang-config?lang=nl&next=${encodeURIComponent(next)}`);
  expect([headers.location, member.cookies.locale]).toEqual([location, 'nl']);
  expect((await member.get('/api/user.php')).body.user.language).toBe('nl');
});
