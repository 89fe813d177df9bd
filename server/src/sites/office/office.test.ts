import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { contrastOf, DEFAULT_PALETTE } from '@kindling/shared/rules';
import { desc } from 'drizzle-orm';
import sharp from 'sharp';
import { auditLog } from '../../office/tables';
import { aStaffMember, testServer } from '../../testing';
import { mailServer } from '../../testing/mail-server';
import { siteSettings } from '../settings';

const smtp = mailServer();
const server = testServer(() => ({ env: { SMTP_URL: smtp.url } }));

const COMPANY = {
  name: 'Vonk B.V.',
  address: 'Kade 1, 1011 AB',
  city: 'Amsterdam',
  country: 'nl',
  registration_number: '12345678',
  tradenames: ['Vonk', ''],
  vat_numbers: [],
  support_phone: '+31 (20) 123-4567',
  delete_discount: '20',
};

let owner;
let site;

beforeAll(async () => {
  owner = await aStaffMember(server, 'owner');
});

beforeEach(async () => {
  site = await server.addSite();
});

const at = (path, { id } = site) => `/api/admin/sites/${id}/${path}`;
const setup = async (of = site) => (await owner.get(at('setup', of))).body;
const save = async (settings, of = site, as = owner) =>
  as.patch(at('setup/settings', of), { version: (await setup(of)).version, settings });
const addCompany = async (of = site) =>
  (await owner.post(at('setup/company', of), { ...COMPANY, version: (await setup(of)).version })).body;
const lastAct = async () => (await server.services.db.select().from(auditLog).orderBy(desc(auditLog.id)))[0];

/** A visitor, once the server has heard of the latest change. */
async function visitor(of = site) {
  const { version } = await setup(of);
  await server.until(async () => (await server.app.findSite(of.domain))?.version === version);
  return server.visitor(of);
}

describe('a new site', () => {
  const create = (origin, more = {}, settings = {}) =>
    owner.post('/api/admin/sites', {
      origin,
      settings: { name: 'Vonk', countries: 'nl, be', ...settings },
      ...more,
    });

  test('answers on its domain and aliases, with the default prices and no claim', async () => {
    const { body } = await create(' Vonk.Example/ ', {
      aliases: ['https://WWW.vonk.example', 'kärlek.example', '[::1]', ''],
    });
    expect(body).toMatchObject({
      origin: 'https://vonk.example',
      aliases: expect.arrayContaining(['www.vonk.example', 'xn--krlek-gra.example', '[::1]']),
    });
    const guest = await visitor({ id: body.id, domain: 'www.vonk.example' });
    expect((await guest.get('/api/settings.php')).body).toMatchObject({
      name: 'Vonk',
      countries: ['NL', 'BE'],
      premium_match_claim: null,
      minimum_message_costs: { NL: { costs: 50, currency: 'EUR' } },
    });
    expect((await owner.get('/api/admin/sites?q=WWW.VONK')).body.rows).toMatchObject([
      { id: body.id, members: 0 },
    ]);
  });

  test('is refused with every fault at once', async () => {
    const wrong = { name: ' ', countries: ['UK'], time_zone: 'Mars', colour: 'red' };
    const { body } = await create('a.example/path', { aliases: ['*.a.example'] }, wrong);
    expect(Object.keys(body.fields).sort()).toEqual([
      'aliases',
      'colour',
      'countries',
      'name',
      'origin',
      'time_zone',
    ]);
  });

  test("takes no other site's host, even when two ask at once", async () => {
    expect((await create(site.domain)).body.fields).toEqual({
      origin: `${site.domain} belongs to another site.`,
    });
    const both = await Promise.all(
      ['one', 'two'].map((name) => create(`${name}.example`, { aliases: ['both.example'] })),
    );
    expect(both.map(({ status }) => status).sort()).toEqual([200, 422]);
  });
});

describe('settings', () => {
  test('each has a field in the form, which takes back its default', async () => {
    const { groups, settings } = await setup();
    const names = groups.flatMap(({ fields }) => fields.map(({ name }) => name));
    expect(names.sort()).toEqual(Object.keys(siteSettings.shape).sort());
    expect((await save(settings)).body.settings).toEqual(settings);
  });

  test('are read as people type them, live at once, and logged by name', async () => {
    const { body } = await save({
      name: 'Kindling',
      message_length: '2.000',
      premium_match_claim: '12,5 %',
      direct_debit_limit: '€ 75,50',
      time_zone: 'america/new york',
      niche: '4',
      hold_photos: 'yes',
      index_title: { en: ' Hello ', nl: '' },
    });
    expect(body.settings).toMatchObject({
      direct_debit_limit: 7550,
      time_zone: 'America/New_York',
      hold_photos: true,
    });
    const { details } = await lastAct();
    expect(details).toContain('message_length: 1000 → 2000; premium_match_claim: null → 12.5');
    expect(details).not.toContain('name');
    expect((await (await visitor()).get('/api/settings.php')).body).toMatchObject({
      niche: 4,
      index_title: 'Hello',
    });
    expect((await save({ premium_match_claim: '' })).body.settings.premium_match_claim).toBeNull();
  });

  test.each([
    ['min_age', 17],
    ['min_age', ''],
    ['message_credits', '2.5'],
    ['countries', []],
    ['signups', 'some'],
    ['support_email', 'help@'],
    ['cdn_prefix', 'https://cdn.example;script-src/'],
    ['fictional_singular', { xx: 'Fictional' }],
    ['fictional_icon', ''],
    ['company_id', 999_999],
    ['colors', { primary: 'red' }],
  ])('%s of %j is refused, and nothing is saved', async (name, value) => {
    const before = await setup();
    const { body } = await save({ mail_name: 'Changed', [name]: value });
    expect(Object.keys(body.fields)).toEqual([name]);
    expect(await setup()).toEqual(before);
  });

  test('of two editors, the second is told and overwrites nothing', async () => {
    const edit = (name) => owner.patch(at('setup/settings'), { version: 0, settings: { name } });
    const answers = await Promise.all([edit('One'), edit('Two')]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await setup()).settings).toEqual(answers.find(({ status }) => status === 200).body.settings);
  });

  test('colours need their contrast, which those of the theme have', async () => {
    expect([contrastOf('#000000', '#FFFFFF'), contrastOf('#777777', '#FFFFFF')]).toEqual([21, 4.47]);
    expect((await save({ colors: { primary: '#555' } })).body.fields.colors).toMatch(
      /^Text on a button .* needs 4.5/,
    );
    expect((await save({ colors: { primary: 'fca' } })).body.settings.colors).toEqual({ primary: '#FFCCAA' });
    expect((await save({ colors: DEFAULT_PALETTE })).status).toBe(200);
    const theme = readFileSync(join(__dirname, '../../../../shared/src/theme/theme.css'), 'utf8');
    for (const [name, colour] of Object.entries(DEFAULT_PALETTE)) {
      expect(theme).toContain(`--brand-${name}: ${colour.toLowerCase()};`);
    }
  });
});

describe('addresses', () => {
  test('a site moves to another domain, and the old one stops answering', async () => {
    await owner.put(at('setup/addresses'), { version: 0, origin: 'moved.example' });
    const guest = await visitor({ id: site.id, domain: 'moved.example' });
    expect((await guest.get('/api/settings.php')).body.domain).toBe('moved.example');
    expect((await server.visitor(site).get('/api/settings.php')).status).toBe(404);
  });

  test('an owner cannot drop the host that they are working on, nor take one', async () => {
    const dropped = await owner.put(at('setup/addresses', server.site), {
      version: 0,
      origin: 'away.example',
    });
    expect(dropped.body.fields.aliases).toContain('You are working on');
    const taken = await owner.put(at('setup/addresses'), {
      version: 0,
      origin: site.origin,
      aliases: [owner.host],
    });
    expect(taken.body.fields.aliases).toContain('belongs to another site');
  });
});

describe('a logo', () => {
  const svg = (width, content = `<rect x="1" y="1" width="${width - 2}" height="8" fill="#f00"/>`) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 10">${content}</svg>`;

  async function upload(kind, content) {
    const form = new FormData();
    form.append('file', new Blob([content]), 'logo');
    return owner.put(at(`setup/logos/${kind}?version=${(await setup()).version}`), form);
  }

  async function centreOf({ bytes }) {
    const { data, info } = await sharp(bytes).removeAlpha().raw().toBuffer({ resolveWithObject: true });
    const start = (Math.floor(info.height / 2) * info.width + Math.floor(info.width / 2)) * 3;
    return [...data.subarray(start, start + 3)];
  }

  test('becomes a PNG without margins, and shows in icons, the share image and mail until it is removed', async () => {
    const { logos, version } = (
      await upload(
        'logo',
        svg(34, '<script>alert(1)</script><rect x="1" y="1" width="32" height="8" fill="#f00"/>'),
      )
    ).body;
    const guest = await visitor();
    const { logo } = (await guest.get('/api/settings.php')).body;
    expect(logo).toEqual({ path: logos.logo, on_dark: null, ratio: expect.closeTo(4, 1), has_name: true });
    expect((await guest.get(logo.path)).headers['content-type']).toBe('image/png');
    for (const path of [
      logo.path,
      '/icons/192.png',
      '/icons/maskable.png',
      '/apple-touch-icon.png',
      '/share.png',
    ]) {
      expect([path, await centreOf(await guest.get(path))]).toEqual([path, [255, 0, 0]]);
    }
    expect((await guest.get('/manifest.webmanifest')).body.icons[0].src).toMatch(/\?v=\w+$/);
    await owner.post(at('setup/test-mail'), { to: 'logo@example.com' });
    expect(smtp.mailTo('logo@example.com')[0].html).toContain(`<img src="${site.origin}${logo.path}"`);

    await owner.delete(at(`setup/logos/logo?version=${version}`));
    expect((await (await visitor()).get('/api/settings.php')).body.logo).toBeNull();
    expect(await centreOf(await guest.get('/icons/192.png'))).not.toEqual([255, 0, 0]);
  });

  test('gives way to the icon where a square is needed', async () => {
    await upload('logo', svg(40));
    const create = { width: 64, height: 64, channels: 3, background: '#00f' };
    await upload('icon', await sharp({ create }).png().toBuffer());
    const guest = await visitor();
    expect(await centreOf(await guest.get('/icons/512.png'))).toEqual([0, 0, 255]);
    expect(await centreOf(await guest.get('/share.png'))).toEqual([255, 0, 0]);
  });

  test.each([
    ['Hello', 'cannot be read'],
    [svg(10, ''), 'is empty'],
    [svg(2000), 'each side needs'],
  ])('%s is refused', async (content, reason) => {
    expect((await upload('logo', content)).body.message).toContain(reason);
  });
});

describe('a company', () => {
  const company = async () => (await owner.get(at('setup/company'))).body.company;

  test('is shown to visitors, and an edit of an older version is refused', async () => {
    await addCompany();
    const stored = await company();
    await owner.put(at('setup/company'), { ...stored, city: 'Utrecht' });
    expect((await lastAct()).details).toBe('city: "Amsterdam" → "Utrecht"');
    expect((await owner.put(at('setup/company'), stored)).status).toBe(409);
    const { body } = await (await visitor()).get('/api/companyinfo.php');
    expect(body).toMatchObject({ city: 'Utrecht', country: 'NL', tradenames: ['Vonk'], delete_discount: 20 });
  });

  test("of another site is out of reach for one site's owner", async () => {
    const { company_id } = (await addCompany(await server.addSite())).settings;
    const local = await aStaffMember(server, 'owner', [site]);
    expect((await save({ company_id }, site, local)).status).toBe(422);
    expect((await local.put(at('setup/company'), { ...COMPANY, id: company_id, version: 0 })).status).toBe(
      409,
    );
    await save({ company_id });
    expect((await local.put(at('setup/company'), await company())).body.error).toBe('company_shared');
  });
});

describe('an own page', () => {
  const publish = (slug, texts = { en: '# About {site}\n\nHello' }) =>
    owner.post(at('pages'), { slug, texts });

  test('is published, translated and deleted, on its own site alone', async () => {
    await publish('/About us');
    expect((await publish('about-us')).body.fields.slug).toContain('already');
    await owner.patch(at('pages/about-us'), { version: 0, texts: { nl: '# Over ons' } });
    const read = (language) =>
      server.visitor(site).get('/api/pages/about-us', { 'accept-language': language });
    expect([(await read('nl')).body.title, (await read('fi')).body.title]).toEqual([
      'Over ons',
      'About Kindling',
    ]);
    expect((await owner.get(at('pages'))).body.rows).toMatchObject([{ languages: 'en, nl', version: 1 }]);

    expect((await owner.patch(at('pages/about-us'), { version: 0, texts: { nl: '' } })).status).toBe(409);
    expect((await owner.delete(at('pages/about-us?version=0'))).status).toBe(409);
    expect((await owner.delete(at('pages/about-us?version=1', server.site))).status).toBe(404);
    await owner.delete(at('pages/about-us?version=1'));
    expect((await read('en')).status).toBe(404);
  });

  test.each([
    ['healthz', undefined, 'would hide yours'],
    ['café', undefined, 'letters from a to z'],
    ['a', { en: ' ' }, 'at least one language'],
    ['a', { de: 'Hallo' }, 'The German text must start with its title'],
    ['a', { en: '# A {nothing}' }, 'name one of: site, company'],
  ])('at %s with %j is refused', async (slug, texts, reason) => {
    expect(Object.values((await publish(slug, texts)).body.fields)).toEqual([
      expect.stringContaining(reason),
    ]);
  });
});

describe('an invite code', () => {
  const admits = async (code) => (await server.visitor(site).get(`/api/invite?code=${code}`)).status === 204;

  test("holds through its last day in the site's time zone", async () => {
    await save({ time_zone: 'Europe/Amsterdam' });
    expect((await owner.post(at('invites'), { last_day: '2026-06-14' })).body.fields).toEqual({
      last_day: 'This day has passed.',
    });
    const { body } = await owner.post(at('invites'), { code: 'vip-2026', last_day: '2026-06-15' });
    expect(body).toMatchObject({ link: `${site.origin}/signup?invite=VIP2026`, last_day: '2026-06-15' });
    const start = server.services.clock.now().toISOString();
    server.setTime('2026-06-15T21:59:59Z');
    const lastSecond = await admits('VIP2026');
    server.passTime(1000);
    const afterwards = await admits('VIP2026');
    server.setTime(start);
    expect([lastSecond, afterwards]).toEqual([true, false]);
  });

  test('is revoked, but not from another site', async () => {
    const { id, code } = (await owner.post(at('invites'), { max_uses: null })).body;
    expect((await owner.delete(at(`invites/${id}`, server.site))).status).toBe(404);
    expect(await admits(code)).toBe(true);
    await owner.delete(at(`invites/${id}`));
    expect(await admits(code)).toBe(false);
    expect((await owner.get(at('invites?state=open'))).body.total).toBe(0);
  });
});

describe('the launch checklist', () => {
  const states = async () =>
    Object.fromEntries(
      (await owner.get(at('setup/checklist'))).body.checks.map(({ id, state }) => [id, state]),
    );

  test('follows what is really there', async () => {
    await save({ signups: 'invite_only' });
    await server.profile({ fictional: true }, site);
    await aStaffMember(server, 'chat', [server.site]);
    expect(await states()).toMatchObject({
      ...{
        company: 'missing',
        support: 'missing',
        admission: 'missing',
        chat: 'missing',
        payments: 'missing',
      },
      ...{ prices: 'advised', logo: 'advised', https: 'done', mail: 'done', owner: 'done' },
    });

    await addCompany();
    await save({ support_email: 'help@vonk.example', countries: ['NL'] });
    await owner.post(at('invites'), {});
    await aStaffMember(server, 'chat', [site]);
    expect(await states()).toMatchObject({
      company: 'done',
      support: 'done',
      admission: 'done',
      chat: 'done',
      prices: 'done',
    });
  });

  test('sends a test mail, or says why the mail server would not', async () => {
    const send = async (to) => (await owner.post(at('setup/test-mail'), { to })).body;
    expect(await send('me@example.com')).toEqual({ outcome: 'sent', error: null });
    expect(smtp.mailTo('me@example.com')).toMatchObject([{ from: { address: `no-reply@${site.domain}` } }]);
    smtp.refusedRecipients.set('far@example.com', '554 5.7.1 Relay access denied');
    expect(await send('far@example.com')).toEqual({
      outcome: 'failed',
      error: expect.stringContaining('Relay access denied'),
    });
    expect((await send('me')).fields).toEqual({ to: 'Give an e-mail address.' });
  });
});
