import { parse } from 'csv-parse/sync';
import { eq } from 'drizzle-orm';
import { activate } from '../accounts/activation';
import { DAY } from '../base/clock';
import { landerPublications } from '../landers/tables';
import { orders, reversals } from '../payments/tables';
import { previewLink } from '../releases/preview';
import { drawVariant } from '../split-tests/choice';
import { judge, rateOf } from '../split-tests/verdict';
import { aStaffMember, PASSWORD, testServer } from '../testing';
import { aBuild } from '../testing/builds';
import { eraseMemberNow } from '../testing/erasure';
import { aLander } from '../testing/landers';
import { startWith } from '../testing/team';
import { tracesOf } from '../testing/traces';
import { sweepVisits } from './retention';
import { visits } from './tables';

const server = testServer({ env: { LOG_LEVEL: 'silent' } });

const PERSON = { 'user-agent': 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0' };
const SUMMER = '/landers/gallery/summer';
const WINTER = '/landers/video/winter';

const page = (name, path, more) => ({ name, path, layout: 'default', access: 'anyone', ...more });
const landing = (name, path, data) =>
  page(name, path, { layout: 'lander', traits: ['server-rendered'], data });
const routes = [
  page('signup', '/signup'),
  page('pricing', '/pricing'),
  landing('index', '/'),
  landing('members-landing', '/members/{id}/landing'),
  ...['gallery', 'video'].map((name) =>
    landing(name, `/landers/${name}/{slug?}`, [`/api/landers/${name}?slug={slug}`]),
  ),
];
beforeAll(() =>
  startWith(server, [aBuild('shell', 's1'), aBuild('mf-landers', 'l1', { manifest: { routes } })]),
);

let site, staff, summer, winter;
beforeEach(async () => {
  server.setTime('2026-06-15T12:00:00Z');
  site = await server.addSite({ time_zone: 'Europe/Amsterdam' });
  staff = await aStaffMember(server, 'marketing', [site]);
  summer = await aLander(server, { siteId: site.id, slug: 'summer' });
  winter = await aLander(server, {
    siteId: site.id,
    slug: 'winter',
    template: 'video',
    target: '/pricing?a=1',
  });
});

const at = (path, on = site) => `/api/admin/sites/${on.id}/${path}`;
const read = async (path) => (await staff.get(at(path))).body;
const lines = async (query = '') => (await read(`funnel?${query}`)).rows;

async function arrive(...paths) {
  const browser = server.visitor(site);
  for (const path of paths) expect((await browser.get(path, PERSON)).status).toBe(200);
  return browser;
}

let count = 0;
async function join(browser) {
  const form = {
    name: `Newcomer ${++count}`,
    email: `new-${count}@example.com`,
    date_of_birth: '1975-05-11',
  };
  const choices = { gender: 'male', looking_for: 'everyone', password: PASSWORD };
  return (await browser.post('/api/signup', { ...form, ...choices })).body.user.profile.id;
}

async function pay(
  browser,
  accountId,
  amount,
  { currency = 'EUR', refunded = [], status = 'completed' } = {},
) {
  const { db, clock } = server.services;
  const [{ id: bundleId }] = (await browser.get('/api/bundles')).body.bundles;
  const sale = { saleId: `sale-${++count}`, currency, createdAt: clock.now() };
  const order = {
    siteId: site.id,
    accountId,
    bundleId,
    credits: 25,
    amount,
    country: 'NL',
    method: 'card',
    status,
  };
  const completedAt = status === 'completed' ? clock.now() : null;
  const [{ id }] = await db
    .insert(orders)
    .values({ ...sale, ...order, completedAt })
    .returning();
  for (const part of refunded) {
    await db
      .insert(reversals)
      .values({ ...sale, orderId: id, amount: part, kind: 'refund', transactionId: `${++count}` });
  }
}

describe('counting', () => {
  test("a visit is one browser on one page on one of the site's days", async () => {
    const browser = await arrive(
      SUMMER,
      SUMMER,
      '/',
      '/landers/gallery/unknown',
      '/members/7/landing',
      '/pricing',
    );
    server.setTime('2026-06-15T22:30:00Z');
    await browser.get(SUMMER, PERSON);
    staff = await aStaffMember(server, 'marketing', [site]);

    expect(Object.fromEntries((await lines()).map(({ name, visits }) => [name, visits]))).toEqual({
      [SUMMER]: 2,
      '/': 1,
      '/landers/gallery': 1,
      '/members/{id}/landing': 1,
    });
    expect(await lines('by=day&from=2026-06-14')).toMatchObject([
      { name: '2026-06-16', visits: 1 },
      { name: '2026-06-15', visits: 4 },
      { name: '2026-06-14', visits: 0 },
    ]);
  });

  test('bots, prefetches, previews, members and other sites add nothing', async () => {
    for (const headers of [
      { 'user-agent': 'Mozilla/5.0 (compatible; Googlebot/2.1)' },
      { 'user-agent': '' },
      { ...PERSON, 'sec-purpose': 'prefetch;prerender' },
      { ...PERSON, 'sec-fetch-dest': 'iframe' },
    ]) {
      const browser = server.visitor(site);
      await browser.get(SUMMER, headers);
      await browser.post('/api/lander-clicks', { page: SUMMER });
    }
    await server.app.inject({ method: 'HEAD', url: SUMMER, headers: { ...PERSON, host: site.domain } });
    await arrive(`${SUMMER}?draft=x`);
    const previewer = server.visitor(site);
    await previewer.get(previewLink(server.app, '', { name: 'mf-landers', id: 'l1' }).url);
    for (const browser of [previewer, await server.member({}, site), server.visitor()])
      await browser.get(SUMMER, PERSON);
    expect(await lines()).toEqual([]);
  });

  test('a click is a beacon or an arrival at the target, and a bounce is neither that nor a stay', async () => {
    const stay = async (seconds, interacted) =>
      (await arrive(SUMMER)).post('/api/page-hidden.php', { stay: { page: SUMMER, seconds, interacted } });
    const clicker = await arrive(SUMMER);
    await clicker.post('/api/lander-clicks', { page: SUMMER });
    await clicker.get('/signup', PERSON);
    await (await arrive(SUMMER)).post('/api/lander-clicks', { page: SUMMER });
    await arrive(SUMMER, '/signup?gender=male');
    await arrive(SUMMER, '/pricing');
    await arrive(WINTER, '/pricing');
    await stay(2, true);
    await stay(10, false);
    await stay(9, false);
    expect(await lines()).toMatchObject([
      { name: SUMMER, visits: 7, clicks: 3, bounces: 2 },
      { name: WINTER, visits: 1, clicks: 1, bounces: 0 },
    ]);
  });

  test('odd tracking values are cut, and stay text in the file', async () => {
    await arrive(`${SUMMER}?sub1=${encodeURIComponent('=HYPERLINK("x"),\0')}`);
    await arrive(`${SUMMER}?sub1=${encodeURIComponent('ü'.repeat(900))}&network=%ff`);
    const [header, ...rows] = parse(await read('funnel?by=sub1&format=csv'), { bom: true });
    expect(header.slice(0, 3)).toEqual(['name', 'variant', 'visits']);
    expect(rows.map(([name]) => name).sort()).toEqual([`'=HYPERLINK("x"),`, 'ü'.repeat(100)]);
  });
});

describe('members', () => {
  test('count for their first lander, with revenue net of refunds and per currency', async () => {
    const browser = await arrive(SUMMER, `${SUMMER}?network=Acme&sub1=top`, WINTER);
    const id = await join(browser);
    await activate({ ...server.services, site }, id);
    await pay(browser, id, 1999, { refunded: [300, 200] });
    await pay(browser, id, 999);
    await pay(browser, id, 899, { currency: 'GBP' });
    const direct = await arrive('/signup?network=acme');
    await pay(direct, await join(direct), 4499, { status: 'failed' });

    expect(await lines(`lander=${SUMMER}`)).toMatchObject([
      { sign_ups: 1, confirmations: 1, first_sales: 1, currency: 'EUR', revenue: 2498 },
      { name: SUMMER, currency: 'GBP', revenue: 899 },
    ]);
    expect(await lines(`lander=${WINTER}`)).toMatchObject([{ visits: 1, sign_ups: 0, first_sales: 0 }]);
    expect(await lines('by=sub1&network=acme&q=TO')).toMatchObject([
      { name: 'top', sign_ups: 1 },
      { name: 'top' },
    ]);
    expect(await read('funnel/summary?network=acme')).toMatchObject({
      steps: { visits: 3, sign_ups: 2, confirmations: 1, first_sales: 1 },
      networks: ['acme'],
    });
  });

  test('are paged by group, with all of its currencies', async () => {
    const browser = await arrive(SUMMER, WINTER);
    const id = await join(browser);
    await pay(browser, id, 999);
    await pay(browser, id, 899, { currency: 'GBP' });

    expect(await read('funnel?per_page=1')).toMatchObject({
      rows: [{ name: SUMMER, currency: 'EUR' }, { currency: 'GBP' }],
      total: 2,
    });
    expect(await lines('per_page=1&page=2')).toMatchObject([{ name: WINTER }]);
  });

  test('leave only counts when they are erased', async () => {
    const id = await join(await arrive(`${SUMMER}?network=acme&sub2=only-theirs`, WINTER));
    await activate({ ...server.services, site }, id);
    const [{ visitor }] = await server.services.db.select().from(visits).where(eq(visits.accountId, id));
    await eraseMemberNow(server.services, id);

    expect(await tracesOf(server, ['only-theirs', visitor])).toEqual([]);
    expect(await server.services.db.$count(visits, eq(visits.accountId, id))).toBe(0);
    expect(await lines('by=network')).toMatchObject([
      { name: 'acme', visits: 2, sign_ups: 1, confirmations: 1 },
    ]);
  });

  test('a visit forgets its browser after 90 days, and goes after 400', async () => {
    await arrive(SUMMER);
    const after = async (days) => {
      server.passTime(days * DAY);
      await sweepVisits.run(server.services, {});
      return server.services.db.select().from(visits).where(eq(visits.siteId, site.id));
    };
    expect(await after(89)).toMatchObject([{ visitor: expect.any(String) }]);
    expect(await after(1)).toMatchObject([{ visitor: null, page: null }]);
    expect(await after(311)).toEqual([]);
  });
});

describe('spend', () => {
  const spend = {
    kind: 'network',
    name: 'Acme',
    from: '2026-06-13',
    to: '2026-06-15',
    amount: '€ 10,00',
    currency: 'EUR',
  };

  test('is spread over its days, and shows only where it is known', async () => {
    const browser = await arrive(`${SUMMER}?network=acme`);
    await pay(browser, await join(browser), 1500);
    await join(await arrive(`${SUMMER}?network=acme`));
    await staff.post(at('funnel/spend'), spend);
    await staff.post(at('funnel/spend'), {
      ...spend,
      kind: 'lander',
      name: WINTER,
      amount: '3',
      currency: 'GBP',
    });

    expect(await lines('by=network')).toMatchObject([
      { spend: 1000, cost_per_sign_up: 500, return_on_spend: 1.5 },
    ]);
    expect((await lines('by=day&network=acme&from=2026-06-14')).map((line) => line.spend)).toEqual([
      333, 334,
    ]);
    expect(await lines()).toMatchObject([
      { name: SUMMER, spend: null },
      { name: WINTER, visits: 0, currency: 'GBP', spend: 300, cost_per_sign_up: null, return_on_spend: 0 },
    ]);
    expect((await read('funnel/summary')).money).toMatchObject([{ spend: 1000 }, { spend: 300 }]);
  });

  test('names what is wrong, and is removed on its own site only', async () => {
    const refused = await staff.post(at('funnel/spend'), {
      ...spend,
      name: '',
      to: '2026-06-12',
      amount: '-5',
    });
    expect(Object.keys(refused.body.fields)).toEqual(['name', 'to', 'amount']);

    await staff.post(at('funnel/spend'), spend);
    const [{ id }] = (await read('funnel/spend?from=2026-06-01')).rows;
    const owner = await aStaffMember(server, 'owner');
    expect((await owner.delete(at(`funnel/spend/${id}`, server.site))).status).toBe(404);
    await staff.delete(at(`funnel/spend/${id}`));
    expect(await lines('by=network')).toEqual([]);
  });
});

describe('a split test', () => {
  const start = (variants = [summer, winter], weight = 50) =>
    staff.post(at('split-tests'), {
      name: 'Seasons',
      goal: 'sign_ups',
      variants: variants.map((lander) => ({ lander, weight })),
    });
  const latest = async () => (await read('split-tests')).tests[0];
  const end = async (keep) => staff.post(at(`split-tests/${(await latest()).id}/end`), { keep });
  const shownTo = async (browser) =>
    Number(/"lander":\{[^]*?"id":(\d+)/.exec((await browser.get(SUMMER, PERSON)).body)[1]);
  const crowd = () => Array.from({ length: 8 }, () => server.visitor(site));
  const allShown = async () => [...new Set(await Promise.all(crowd().map(shownTo)))];

  async function someoneOn(lander) {
    for (let tries = 0; tries < 60; tries++) {
      const browser = server.visitor(site);
      if ((await shownTo(browser)) === lander) return browser;
    }
    throw new Error('Nobody gets this variant.');
  }

  test('keeps each visitor on the variant of their first page, and counts them once', async () => {
    await start();
    const browsers = crowd();
    const first = await Promise.all(browsers.map(shownTo));
    server.passTime(DAY);
    staff = await aStaffMember(server, 'marketing', [site]);
    expect(await Promise.all(browsers.map(shownTo))).toEqual(first);
    expect((await latest()).variants.map(({ visitors }) => visitors)).toEqual(
      [summer, winter].map((id) => first.filter((shown) => shown === id).length),
    );

    const buyer = await someoneOn(winter);
    await pay(buyer, await join(buyer), 999);
    expect(await latest()).toMatchObject({
      winner: null,
      variants: [{ sign_ups: 0 }, { clicks: 1, sign_ups: 1, first_sales: 1 }],
    });
    expect((await lines('by=variant'))[0]).toMatchObject({ name: SUMMER, variant: WINTER, revenue: 999 });
  });

  test('ends with a kept variant or the original', async () => {
    await start();
    expect((await start()).status).toBe(409);
    expect((await end(await aLander(server, { siteId: site.id, slug: 'other' }))).status).toBe(422);
    await end(winter);
    expect(await allShown()).toEqual([winter]);
    expect(await latest()).toMatchObject({ status: 'kept', variants: [{ visitors: 0 }, { visitors: 0 }] });

    await start();
    expect((await read('split-tests')).tests.map(({ status }) => status)).toEqual(['running', 'stopped']);
    await end(null);
    expect(await allShown()).toEqual([summer]);
  });

  test('gives the original for a variant that went offline', async () => {
    await start();
    const browser = await someoneOn(winter);
    const { db, clock } = server.services;
    await db.insert(landerPublications).values({ landerId: winter, author: 'A test', liveFrom: clock.now() });
    expect(await shownTo(browser)).toBe(summer);
    expect((await latest()).variants[1].live).toBe(false);
  });

  test("refuses repeats, bad weights and another site's landers and tests", async () => {
    const foreign = await aLander(server, { slug: 'foreign' });
    expect(Object.keys((await start([summer, summer, foreign])).body.fields)).toEqual([
      'variants.1.lander',
      'variants.2.lander',
    ]);
    expect((await start(undefined, 0)).body.fields).toHaveProperty(['variants.0.weight']);
    expect((await start([summer])).status).toBe(422);
    await start();
    const owner = await aStaffMember(server, 'owner');
    expect(
      (await owner.post(at(`split-tests/${(await latest()).id}/end`, server.site), { keep: null })).status,
    ).toBe(404);
  });

  test('divides visitors by weight', () => {
    const variants = [70, 20, 10].map((weight, lander) => ({ lander, weight }));
    const counts = [0, 0, 0];
    for (let visitor = 0; visitor < 10_000; visitor++)
      counts[drawVariant({ id: 1, variants }, `${visitor}`)]++;
    expect(counts.map((drawn) => Math.round(drawn / 500) * 5)).toEqual([70, 20, 10]);
  });

  // Newcombe (1998), Statistics in Medicine 17, table II.
  test.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
  ])('gives %i of %i the interval from %f to %f', (reached, visitors, low, high) => {
    expect(rateOf({ reached, visitors })).toMatchObject({
      low: expect.closeTo(low, 4),
      high: expect.closeTo(high, 4),
    });
  });

  test.each([
    [7, [50, 100], 1000, 1, /is a winner/],
    [6.9, [50, 100], 1000, null, /takes 7 days\./],
    [7, [10, 100], 199, null, /takes 200 visitors/],
    [7, [0, 24], 1000, null, /takes 25 of/],
    [7, [50, 70], 1000, null, /overlap/],
    [7, [50, 100, 95], 1000, null, /overlap/],
  ])('after %f days with %j of %i each, names %p', (days, counts, visitors, winner, verdict) => {
    const scores = counts.map((reached, lander) => ({ lander, reached, visitors }));
    expect(judge(scores, days)).toEqual({ winner, verdict: expect.stringMatching(verdict) });
  });
});
