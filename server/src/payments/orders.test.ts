import { testServer } from '../testing';
import { saveBundles } from './bundles';
import { methodsFor } from './methods';
import { findOrder } from './orders';

const server = testServer({
  env: {
    VEROTEL_URL: 'https://verotel.example',
    VEROTEL_SHOP_ID: '1234',
    VEROTEL_SIGNATURE_KEY: 'test-secret',
  },
});

const bundlesOf = async (client, query = '') => (await client.get(`/api/bundles${query}`)).body;

async function order(member, fields = {}, headers = {}) {
  const [{ id }] = (await bundlesOf(member)).bundles;
  return member.post('/api/orders', { bundle: id, method: 'card', ...fields }, headers);
}

async function siteWithPrices(country, currency, amount) {
  const site = await server.addSite({ countries: ['NL', country] });
  await saveBundles({ ...server.services, site }, country, currency, [{ credits: 25, amount }]);
  return site;
}

test('a new site offers the default bundles to visitors, once however many ask at first', async () => {
  const visitor = server.visitor(await server.addSite());
  const [first, ...others] = await Promise.all([1, 2, 3].map(() => bundlesOf(visitor)));

  expect(others).toEqual([first, first]);
  expect(first).toMatchObject({
    country: 'NL',
    methods: ['card'],
    bundles: [
      { credits: 25, amount: 999, currency: 'EUR', popular: false },
      { credits: 60, amount: 1999, currency: 'EUR', popular: false },
      { credits: 150, amount: 4499, currency: 'EUR', popular: true },
      { credits: 400, amount: 9999, currency: 'EUR', popular: false },
    ],
  });
});

test("the payment country starts as the profile's, and one without prices pays in euros", async () => {
  const member = await server.member({ country: 'GB' }, await siteWithPrices('GB', 'GBP', 899));
  const { bundles } = await bundlesOf(member);

  expect(bundles).toMatchObject([{ amount: 899, currency: 'GBP' }]);
  expect((await bundlesOf(member, '?country=nl')).bundles[0]).toMatchObject({ amount: 999, currency: 'EUR' });
  expect((await order(member, { country: 'NL' })).body.fields).toHaveProperty('bundle');
});

test('cards are offered only with keys, and in a currency that Verotel takes', async () => {
  const member = await server.member({ country: 'PL' }, await siteWithPrices('PL', 'PLN', 4299));
  const withoutKeys = {
    ...server.services.config,
    VEROTEL_SHOP_ID: undefined,
    VEROTEL_SIGNATURE_KEY: undefined,
  };

  expect((await bundlesOf(member)).methods).toEqual([]);
  expect((await order(member)).body.fields).toHaveProperty('method');
  expect(
    await methodsFor({ ...server.services, site: server.site, config: withoutKeys }, 'NL', ['EUR']),
  ).toEqual([]);
});

test('new prices replace the old, and an order keeps its own price and VAT rate', async () => {
  const site = await siteWithPrices('CH', 'CHF', 1000);
  const member = await server.member({ country: 'CH' }, site);
  const placed = (await order(member)).body.order;
  await saveBundles({ ...server.services, site }, 'CH', 'CHF', [{ credits: 30, amount: 1200 }]);

  expect((await bundlesOf(member)).bundles).toMatchObject([{ credits: 30, amount: 1200 }]);
  expect((await order(member, { bundle: placed.bundle })).body.fields).toHaveProperty('bundle');
  expect(await findOrder(server.services.db, placed.id)).toMatchObject({
    credits: 25,
    amount: 1000,
    vatRate: 810,
  });
});

test("an order is priced by the server, and leads to Verotel's checkout", async () => {
  const { body } = await order(await server.member(), { amount: 1, credits: 9999 });
  const checkout = new URL(body.redirect_url);

  expect(body.order).toMatchObject({ status: 'pending', credits: 25, amount: 999, currency: 'EUR' });
  expect(checkout.origin + checkout.pathname).toBe('https://verotel.example/startorder');
  expect(Object.fromEntries(checkout.searchParams)).toMatchObject({
    version: '4',
    shopID: '1234',
    type: 'purchase',
    priceAmount: '9.99',
    priceCurrency: 'EUR',
    description: '25 credits for Kindling',
    referenceID: body.order.id,
    successURL: `${server.site.origin}/transactions/${body.order.id}`,
  });
});

test('a repeated request is one order', async () => {
  const member = await server.member();
  const first = await order(member, {}, { 'idempotency-key': 'once' });
  expect((await order(member, {}, { 'idempotency-key': 'once' })).body).toEqual(first.body);
});

test.each([
  [{ code: 'SPRING' }, { code: 'Code not found' }],
  [{ country: 'JP' }, { country: 'Choose one of: NL, DE, GB.' }],
  [{ method: 'cash' }, { method: 'Choose one of: card, ideal, paypal, directdebit.' }],
  [{ bundle: 2 ** 50 }, { bundle: expect.stringContaining('not on sale') }],
])('an order with %j is refused', async (wrong, fields) => {
  const { status, body } = await order(await server.member(), wrong);
  expect([status, body.fields]).toEqual([422, fields]);
});

test('an empty code is no code', async () => {
  expect((await order(await server.member(), { code: ' ' })).status).toBe(200);
});

test('an order shows to its buyer alone, and a bundle sells on its site alone', async () => {
  const buyer = await server.member();
  const stranger = await server.member({}, await server.addSite());
  const placed = (await order(buyer)).body.order;
  const path = `/api/orders/${placed.id}`;

  expect((await buyer.get(path)).body).toEqual({ order: placed });
  expect((await (await server.member()).get(path)).status).toBe(404);
  expect((await stranger.get(path)).status).toBe(404);
  expect((await order(stranger, { bundle: placed.bundle })).status).toBe(422);
});

test('an order fails only by its own decline address, on its own site', async () => {
  const buyer = await server.member();
  const { body } = await order(buyer);
  const { pathname, search } = new URL(new URL(body.redirect_url).searchParams.get('declineURL'));
  const statusNow = async () => (await buyer.get(`/api/orders/${body.order.id}`)).body.order.status;

  expect((await buyer.get(`${pathname}?key=guess`)).status).toBe(404);
  expect((await server.visitor(await server.addSite()).get(pathname + search)).status).toBe(404);
  expect(await statusNow()).toBe('pending');

  expect((await server.visitor().get(pathname + search)).headers.location).toBe(
    `/transactions/${body.order.id}`,
  );
  expect(await statusNow()).toBe('failed');
});

test('the settings give the lowest price of a message in each country, and no claim on a new site', async () => {
  const site = await siteWithPrices('GB', 'GBP', 899);
  const { body } = await server.visitor(site).get('/api/settings.php');

  expect(body.minimum_message_costs).toEqual({
    NL: { costs: 50, currency: 'EUR' },
    GB: { costs: 72, currency: 'GBP' },
  });
  expect(body.premium_match_claim).toBeNull();
});
