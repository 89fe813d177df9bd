import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StartError } from '../base/start-error';
import { saveBundles } from '../payments/bundles';
import { testServer } from '../testing';
import { aBuild } from '../testing/builds';
import { aCountryDatabase } from '../testing/mmdb';
import { startWith } from '../testing/team';
import { loadGeoIp } from './geoip';

const folder = mkdtempSync(join(tmpdir(), 'kindling-geoip-'));
const GEOIP_FILE = join(folder, 'countries.mmdb');
writeFileSync(GEOIP_FILE, aCountryDatabase(203, 'DE'));
afterAll(() => rmSync(folder, { recursive: true }));

const server = testServer({ env: { GEOIP_FILE, COUNTRY_HEADER: 'CF-IPCountry', TRUSTED_PROXIES: '1' } });

const home = { name: 'index', path: '/', layout: 'lander', access: 'anyone' };
beforeAll(() => startWith(server, [aBuild('shell', 's1', { manifest: { routes: [home] } })]));

const settingsOf = async (site, headers) =>
  (await server.visitor(site).get('/api/settings.php', headers)).body;
const settingsIn = (language, site) => settingsOf(site, { 'accept-language': language });

test('two sites on one server differ in name, colours, language, prices and members', async () => {
  const dutch = await server.addSite({ name: 'Vonk', domain_language: 'nl', colors: { primary: '#112233' } });
  const german = await server.addSite({
    name: 'Funke',
    domain_language: 'de',
    colors: { primary: '#445566' },
  });
  await saveBundles({ ...server.services, site: dutch }, null, 'EUR', [{ credits: 10, amount: 500 }]);
  await saveBundles({ ...server.services, site: german }, null, 'EUR', [{ credits: 20, amount: 700 }]);
  const anouk = await server.profile({ name: 'Anouk' }, dutch);
  const heike = await server.profile({ name: 'Heike' }, german);

  for (const [site, title, colour, language, amount, own, foreign] of [
    [dutch, 'Vonk', '#112233', 'nl', 500, anouk, heike],
    [german, 'Funke', '#445566', 'de', 700, heike, anouk],
  ]) {
    const { body: page } = await server.visitor(site).get('/');
    expect(page).toContain(`<title>${title}</title>`);
    expect(page).toContain(`--brand-primary:${colour}`);
    expect(page).toContain(`<html lang="${language}"`);
    const member = await server.member({}, site);
    expect((await member.get('/api/bundles')).body.bundles).toMatchObject([{ amount }]);
    expect((await member.get('/api/members')).body.results).toMatchObject([{ id: own }]);
    expect((await member.get(`/api/members/${foreign}`)).status).toBe(404);
  }
});

describe('the settings', () => {
  const NAMES =
    `countries name index_title description visible_profile_fields visible_profile_notes geoip_country
    geoip_selected_country cdn_prefix message_credits photo_credits gift_credits signup_credits message_length
    minimum_message_costs support_email support_phone enable_site_entry_popup push_public_key search_fields domain
    domain_language fictional_warning fictional_singular fictional_plural fictional_icon refund_days signups
    logged_out_search logged_out_search_trafficsource member_resell niche company_id mail_name`.split(/\s+/);

  test('are all there, with their defaults', async () => {
    const settings = await settingsOf();
    expect(NAMES.filter((name) => !(name in settings))).toEqual([]);
    expect(settings).toMatchObject({ photo_credits: 4, gift_credits: 5, niche: 1, mail_name: 'Kindling' });
  });

  test("are the host's, whatever domain the query forces", async () => {
    const { domain } = await server.addSite({ name: 'Other' });
    const { body } = await server.visitor().get(`/api/settings.php?domain=${domain}&domain=x&t=1&lb`);
    expect(body).toMatchObject({ name: 'Kindling', domain: server.site.domain });
  });

  test('give the title and description in the language, else in English', async () => {
    const site = await server.addSite({
      index_title: { en: 'Meet', nl: 'Ontmoet', de: ' ' },
      description: 'Hi',
    });
    expect(await settingsIn('nl', site)).toMatchObject({ index_title: 'Ontmoet', description: 'Hi' });
    expect(await settingsIn('de', site)).toMatchObject({ index_title: 'Meet', description: 'Hi' });
  });

  test('word the fictional label per language, and let the plural into the warning', async () => {
    const site = await server.addSite({
      fictional_singular: { en: 'Fantasy' },
      fictional_plural: { en: 'Fantasies' },
      fictional_warning: { de: 'Manche Profile sind erfunden.' },
      fictional_icon: 'book',
    });
    expect(await settingsIn('en', site)).toMatchObject({
      fictional_singular: 'Fantasy',
      fictional_warning: expect.stringMatching(/fictional.*“Fantasies”/),
      fictional_icon: 'book',
    });
    expect(await settingsIn('de', site)).toMatchObject({
      fictional_singular: '',
      fictional_warning: 'Manche Profile sind erfunden.',
    });
    const member = await server.member({}, site);
    expect((await member.get('/api/user.php')).body.user.fictional_icon).toBe('book');
  });

  test.each([' ', '\u200b', '\u3164', '\u2800', '.'])('take the wording %j for none', async (blank) => {
    const given = { fictional_singular: blank, fictional_plural: blank, fictional_warning: blank };
    expect(await settingsOf(await server.addSite({ ...given, fictional_icon: blank }))).toMatchObject({
      fictional_singular: '',
      fictional_plural: '',
      fictional_warning: '',
      fictional_icon: 'masks',
    });
  });
});

test('mail comes from mail_name, and pages may load pictures from cdn_prefix', async () => {
  const site = await server.addSite({ mail_name: 'Team Vonk', cdn_prefix: 'https://img.example/media/' });
  const member = await server.member({ status: 'disabled' }, site);
  await member.post('/api/activation-mails');
  expect(JSON.stringify((await server.mailTo(member.email))[0].from)).toContain('Team Vonk');
  expect((await member.get('/')).headers['content-security-policy']).toMatch(/img-src[^;]*img\.example/);
});

test('a profile shows only the visible fields, and always its name and that it is fictional', async () => {
  const site = await server.addSite({ visible_profile_fields: ['about'] });
  const fields = { name: 'Elena', city: 'Utrecht', region: 'UT', about: 'Hi', interests: ['art'] };
  const real = await server.profile(fields, site);
  await server.profile({ name: 'Maya', fictional: true }, site);
  const member = await server.member({}, site);
  const hidden = { age: null, gender: null, country: null, city: null };

  const { profile } = (await member.get(`/api/members/${real}`)).body;
  expect(profile).toMatchObject({ ...hidden, name: 'Elena', about: 'Hi', region: null, interests: [] });
  expect((await member.get('/api/members')).body.results).toMatchObject([
    { ...hidden, name: 'Maya', fictional: true },
    { ...hidden, name: 'Elena', fictional: false },
  ]);
});

test('search ignores the filters that the site does not offer', async () => {
  const site = await server.addSite({ search_fields: ['gender'] });
  const id = await server.profile({ gender: 'male' }, site);
  await server.profile({ gender: 'female' }, site);
  const member = await server.member({}, site);
  const { body } = await member.get('/api/members?gender=male&country=FR&countryregion=X&min_age=70');
  expect([body.results.map((found) => found.id), body.filters]).toEqual([[id], { gender: 'male' }]);
});

describe("the visitor's country", () => {
  test.each([
    ['the header', { 'cf-ipcountry': 'fr', 'x-forwarded-for': '203.0.113.9' }, 'FR', 'NL'],
    ['else the file', { 'cf-ipcountry': 'XX', 'x-forwarded-for': '203.0.113.9' }, 'DE', 'DE'],
    ['the file, for a mapped address', { 'x-forwarded-for': '::ffff:203.0.113.9' }, 'DE', 'DE'],
    ["else the site's first", { 'x-forwarded-for': '198.51.100.9' }, 'NL', 'NL'],
    ["the site's first, for what is no address", { 'x-forwarded-for': 'unknown' }, 'NL', 'NL'],
  ])('is by %s', async (_case, headers, geoip_country, geoip_selected_country) => {
    expect(await settingsOf(server.site, headers)).toMatchObject({ geoip_country, geoip_selected_country });
  });

  test.each(['missing.mmdb', 'text.mmdb'])('cannot come from %s, which stops the start', async (name) => {
    writeFileSync(join(folder, 'text.mmdb'), 'This is no database.');
    const loading = loadGeoIp({ GEOIP_FILE: join(folder, name) });
    await expect(loading).rejects.toBeInstanceOf(StartError);
    await expect(loading).rejects.toThrow(/^GEOIP_FILE .*$/);
  });
});

test('there are fifty interests, and the regions of each served country', async () => {
  const { interests } = (await server.visitor().get('/api/interests.php')).body;
  expect([interests.length, interests[0], interests.at(-1)]).toEqual([50, 'adventure', 'wine']);
  const { regions } = (await server.visitor().get('/api/regions.php')).body;
  expect(Object.keys(regions)).toEqual(['NL', 'DE', 'GB']);
  expect(regions.NL).toContainEqual({ code: 'UT', name: 'Utrecht' });
});

describe('geocoding', () => {
  const geocode = (query) => server.visitor().get(`/api/geocode.php?${query}`);

  test.each([
    ['lat=52.0907&lon=5.1214', { city: 'Utrecht', region: 'Utrecht', region_code: 'UT', country: 'NL' }],
    ['lat=30.267&lon=-97.743', { city: 'Austin', region: 'Texas', region_code: 'TX', country: 'US' }],
  ])('finds the town nearest to %s', async (query, town) => {
    expect((await geocode(query)).body).toEqual({ geocode: town });
  });

  test.each(['lon=5', 'lat=&lon=5', 'lat=91&lon=5', 'lat=north&lon=5'])('refuses %s', async (query) => {
    expect(Object.keys((await geocode(query)).body.fields)).toEqual(['lat']);
  });
});

test.each(
  [
    ['log in', 'post', 'user'],
    ['get the user', 'get', 'user'],
    ['save the language', 'put', 'user', 'language'],
    ['subscribe to push', 'post', 'user', 'push=1'],
    ['log out', 'get', 'logout'],
    ['geocode', 'get', 'geocode', 'lat'],
    ['report a hidden page', 'post', 'page-hidden'],
    ['get the settings', 'get', 'settings', 'domain'],
    ['look up a discount code', 'get', 'discountcode', 'code'],
    ['get the welcome code', 'get', 'discountcode', 'welcome'],
    ['list chats', 'get', 'chats'],
    ['list likes', 'get', 'likes'],
    ['delete a chat', 'delete', 'chat', 'conversation'],
    ['get a like for the pop-up', 'get', 'auto-like'],
    ['list interests', 'get', 'interests'],
    ['list regions', 'get', 'regions'],
    ['get the company', 'get', 'companyinfo'],
  ].map(([purpose, method, name, input = 'summary']) => ({ purpose, method, name, input })),
)('the OpenAPI document has the call to $purpose', async ({ method, name, input }) => {
  const { paths } = (await server.visitor().get('/api/openapi.json')).body;
  expect(JSON.stringify(paths[`/api/${name}.php`][method])).toContain(input);
});
