import sharp from 'sharp';
import { addCompany } from '../companies/company';
import { testServer } from '../testing';
import { aBuild } from '../testing/builds';
import { bootOf, startWith } from '../testing/team';
import { findBuiltInText } from './built-in';
import { savePage } from './operator-pages';

const server = testServer({ env: { COUNTRY_HEADER: 'x-country' } });

const COMPANY = {
  name: 'Example B.V.',
  address: '1 Example Street',
  city: 'Exampleton',
  country: 'NL',
  registrationNumber: '123',
  tradenames: ['Spark'],
  vatNumbers: ['NL1', 'DE2'],
  supportPhone: '+31 20-000 0000',
  deleteDiscount: 30,
};

async function siteRunBy(company = {}, settings = {}, added = '2026-06-15T12:00:00Z') {
  server.setTime(added);
  const company_id = await addCompany(server.services, { ...COMPANY, ...company });
  return server.addSite({ company_id, ...settings });
}

async function read(site, slug, headers?) {
  const { body } = await server.visitor(site).get(`/api/pages/${slug}`, headers);
  const lines = body.blocks.flatMap((block) => block.items ?? [block.spans]);
  return { ...body, text: lines.map((spans) => spans.map(({ text }) => text).join('')).join('\n') };
}

const save = (site, slug, texts) => savePage({ ...server.services, site }, { slug, texts });

describe('the company', () => {
  test('is given with a phone number that has no dashes or spaces', async () => {
    const visitor = server.visitor(await siteRunBy({}, { support_phone: '0800 12-34' }));
    expect((await visitor.get('/api/companyinfo.php')).body).toEqual({
      name: 'Example B.V.',
      address: '1 Example Street',
      city: 'Exampleton',
      country: 'NL',
      registration_number: '123',
      tradenames: ['Spark'],
      vat_numbers: ['NL1', 'DE2'],
      support_phone: '+31200000000',
      delete_discount: 30,
      added: '2026-06-15T12:00:00.000Z',
    });
    expect((await visitor.get('/api/settings.php')).body.support_phone).toBe('08001234');
  });

  test('fills the support page, as text whatever it holds', async () => {
    const { text } = await read(await siteRunBy({ name: '[A](/b) **&** <i>{site}' }), 'service');
    expect(text).toContain('This site is run by [A](/b) **&** <i>{site}.');
    expect(text).toContain('Address: 1 Example Street, Exampleton, Netherlands');
    expect(text).toContain('Phone: +31200000000');
  });

  test('can be missing: the pages then name the site', async () => {
    const { text } = await read(server.site, 'service');
    expect(text).toContain(`E-mail: support@${server.site.domain}`);
    expect(text).toMatch(/This site is run by Kindling\.$/);
    expect(text).not.toContain('Phone');
  });
});

describe('a built-in page', () => {
  test('shows in every language without leftovers of its markup', async () => {
    const site = await siteRunBy({}, { member_resell: true });
    for (const [language, texts] of server.app.builtInPages) {
      for (const slug of texts.keys()) {
        const { title, description, text } = await read(site, slug, { cookie: `locale=${language}` });
        expect([title, description]).not.toContain('');
        expect(text).not.toMatch(/[{}[\]#`]|\*\*/);
      }
    }
  });

  test('is in English where its language has no text', () => {
    const pages = new Map([['en', new Map([['faq', '# FAQ']])]]);
    const visitor = { language: 'fi', country: 'FI', origin: '' } as const;
    expect(findBuiltInText(pages, visitor, 'faq', undefined)).toEqual({ language: 'en', source: '# FAQ' });
  });

  test.each([
    ['2020-01-01T00:00:00Z', 'December 1, 2023'],
    ['2024-03-05T12:00:00Z', 'March 5, 2024'],
  ])('dates the terms of a company added at %s to %s', async (added, date) => {
    expect((await read(await siteRunBy({}, {}, added), 'terms')).text).toContain(`Version of ${date}.`);
  });

  test("states the site's own costs and refund window", async () => {
    const { text } = await read(await server.addSite({ message_credits: 1, refund_days: 30 }), 'terms');
    expect(text).toContain('A message or GIF: 1 credit\n');
    expect(text).toContain('within 30 days');
  });

  test('has the resale clause only with member_resell', async () => {
    const reselling = await server.addSite({ member_resell: true });
    expect((await read(reselling, 'privacy')).text).toContain('Offers from partners');
    expect((await read(server.site, 'privacy')).text).not.toContain('Offers from partners');
  });

  test.each(['privacy', 'privacy?region=us'])('%s names GIPHY only once it has a key', async (slug) => {
    expect((await read(server.site, slug)).text).not.toContain('GIPHY');
    server.services.config.GIPHY_API_KEY = 'key';
    const { text } = await read(server.site, slug).finally(() => {
      server.services.config.GIPHY_API_KEY = undefined;
    });
    expect(text).toContain('GIPHY receives your IP address');
  });

  test.each([
    ['US', 'privacy', 'en-US'],
    ['GB', 'privacy', 'en'],
    ['GB', 'privacy?region=us', 'en-US'],
    ['US', 'privacy?region=general', 'en'],
    ['US', 'terms', 'en'],
  ])('gives a reader of English in %s the page %s in %s', async (country, slug, language) => {
    expect((await read(server.site, slug, { 'x-country': country })).language).toBe(language);
  });
});

describe("an operator's page", () => {
  test('belongs to one site, is replaced by a later save, and falls back to a language it has', async () => {
    await save(server.site, 'about', { en: '# Old' });
    await save(server.site, 'about', { nl: '# Over {site}\n\nHallo.' });
    expect(await read(server.site, 'about')).toMatchObject({ title: 'Over Kindling', language: 'nl' });
    expect((await server.visitor(await server.addSite()).get('/api/pages/about')).status).toBe(404);
  });

  test.each([
    ['Bad slug', { en: '# A' }],
    ['empty', {}],
    ['untitled', { en: 'A' }],
    ['malformed', { en: '# A {' }],
    ['unknown-argument', { en: '# {nothing}' }],
  ])('is refused: %s', async (slug, texts) => {
    await expect(save(server.site, slug, texts)).rejects.toMatchObject({ status: 422 });
  });
});

describe('a document', () => {
  const route = (name, path, data?) =>
    ({ name, path, data, layout: 'default', access: 'anyone', traits: ['indexable'] }) as const;
  const routes = [
    route('token', '/{token}', ['/api/pages/{token}?author=operator']),
    route('index', '/'),
    route('pricing', '/pricing'),
    route('pages-faq', '/pages/faq', ['/api/pages/faq']),
  ];
  beforeAll(() => startWith(server, [aBuild('shell', 's1', { manifest: { routes } })]));

  test('carries its page and the company, and describes itself with absolute addresses', async () => {
    const { origin } = server.site;
    const { body } = await server.visitor().get('/pages/faq?utm_source=x');
    expect(body).toContain('<title>Kindling · Frequently asked questions</title>');
    expect(body).toContain('<meta property="og:description" content="Short answers about credits');
    expect(body).toContain(`<link rel="canonical" href="${origin}/pages/faq" />`);
    expect(body).toContain(`<meta property="og:image" content="${origin}/share.png" />`);
    expect(body).not.toContain('noindex');
    expect(await bootOf(server.visitor(), '/pages/faq')).toMatchObject({
      company: { name: 'Kindling' },
      data: { '/api/pages/faq': { title: 'Frequently asked questions' } },
    });
    expect((await server.visitor().get('/')).body).toContain(`rel="canonical" href="${origin}/"`);
  });

  test("shows an operator's page, unless a route has that path", async () => {
    await save(server.site, 'tips', { en: '# "Tips" <b>' });
    await save(server.site, 'pricing', { en: '# Hidden' });
    const { status, body } = await server.visitor().get('/tips');
    expect(status).toBe(200);
    expect(body).toMatch(/<title>Kindling · &\S+;Tips&\S+; &\S+;b&\S+;<\/title>/);
    expect((await server.visitor().get('/pricing')).body).not.toContain('Hidden');
  });

  test.each(['/unknown', '/terms', '/No%20slug', '/pages/unknown'])('at %s has status 404', async (path) => {
    const { status, body } = await server.visitor().get(path);
    expect(status).toBe(404);
    expect(body).toContain('<meta name="robots" content="noindex" />');
  });

  test("has a share image of 1200 by 630 in the site's colours", async () => {
    const { domain } = await server.addSite({ colors: { plum: '#102030' } });
    const image = sharp(
      (await server.app.inject({ url: '/share.png', headers: { host: domain } })).rawPayload,
    );
    expect(await image.metadata()).toMatchObject({ format: 'png', width: 1200, height: 630 });
    expect([...(await image.raw().toBuffer()).subarray(0, 3)]).toEqual([0x10, 0x20, 0x30]);
  });
});
