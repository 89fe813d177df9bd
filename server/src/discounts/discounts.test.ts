import { DAY, HOUR, SECOND } from '../base/clock';
import { saveBundles } from '../payments/bundles';
import { closeUnpaid, findOrder } from '../payments/orders';
import { settleReversal, settleSale } from '../payments/settlement';
import { testServer } from '../testing';
import { discountCodes } from './tables';

const BONUS = 'TIMEBONUS25';
const WELCOME = 'WELCOME25';

const server = testServer({
  env: { VEROTEL_URL: 'https://verotel.example', VEROTEL_SHOP_ID: '1234', VEROTEL_SIGNATURE_KEY: 'secret' },
});

const lookUp = (member, query) => member.get(`/api/discountcode.php?${new URLSearchParams(query)}`);
const offered = async (member) => (await member.get('/api/bundles')).body.offers.map(({ code }) => code);
const creditsOf = async (member) => (await member.get('/api/user.php')).body.user.credits;

async function order(member, credits, code?, more = {}) {
  const { id } = (await member.get('/api/bundles')).body.bundles.find((bundle) => bundle.credits === credits);
  return (await member.post('/api/orders', { bundle: id, method: 'card', code, ...more })).body;
}

const saleOf = ({ order: { id, amount, currency } }) => ({ saleId: id, amount, currency });
const rowOf = (placed) => findOrder(server.services.db, placed.order.id);
const pay = async (placed) => settleSale(server.services, await rowOf(placed), saleOf(placed));

test('the time bonus is found without case or spaces, and counts down from sign-up', async () => {
  const member = await server.member();
  const expires = new Date(server.services.clock.now().getTime() + 4 * HOUR).toISOString();
  server.passTime(400 * SECOND);

  expect((await lookUp(member, { code: ' timeBonus25 ' })).body).toEqual({
    code: BONUS,
    country: null,
    user_id: member.id,
    expires,
    expires_in: 14_000,
    expired: false,
    value_percentage: 25,
    percentage: 25,
    currency: 'EUR',
    minimum_order_value: 0,
    minimum: 0,
    status: 'active',
    validity: 'once-per-user',
    paymentmethods: [],
  });
});

test('an unknown code, a missing one and a visitor are refused', async () => {
  const member = await server.member();
  expect((await lookUp(member, { code: 'SPRING' })).body.message).toBe('Code not found');
  expect((await lookUp(member, {})).body.fields).toEqual({ code: 'This is required.' });
  expect((await lookUp(server.visitor(), { welcome: 'true' })).body.error).toBe('authentication_required');
  expect(await offered(server.visitor())).toEqual([]);
});

test('only a code that is sent is applied, and the provider is asked for the lower price', async () => {
  const member = await server.member();
  const placed = await order(member, 25, ' timebonus25');

  expect(placed.order).toMatchObject({ amount: 749, credits: 25, code: BONUS, discount: 250 });
  expect(new URL(placed.redirect_url).searchParams.get('priceAmount')).toBe('7.49');
  expect((await order(member, 25)).order).toMatchObject({ amount: 999, code: null, discount: 0 });
});

test('the time bonus ends after 4 hours, but an open order holds its price', async () => {
  const member = await server.member();
  server.passTime(4 * HOUR - SECOND);
  const placed = await order(member, 150, BONUS);
  expect(await offered(member)).toEqual([BONUS, WELCOME]);
  server.passTime(SECOND);

  expect((await order(member, 150, BONUS)).error).toBe('code_expired');
  expect((await lookUp(member, { code: BONUS })).body).toMatchObject({ expired: true, expires_in: 0 });
  expect(await offered(member)).toEqual([WELCOME]);
  await pay(placed);
  expect([placed.order.amount, await creditsOf(member)]).toEqual([3374, 160]);
});

test("the welcome code needs the second bundle's price, and lasts 7 days", async () => {
  const member = await server.member();
  server.passTime(7 * DAY - SECOND);
  expect((await lookUp(member, { welcome: 'true' })).body).toMatchObject({ code: WELCOME, minimum: 1999 });
  expect((await order(member, 25, WELCOME)).error).toBe('code_minimum');
  expect((await order(member, 60, WELCOME)).order.amount).toBe(1499);

  server.passTime(SECOND);
  expect((await order(member, 60, WELCOME)).error).toBe('code_expired');
});

test("the welcome code follows the site's days and the payment country's prices", async () => {
  const site = await server.addSite({ welcome_days: 2 });
  await saveBundles({ ...server.services, site }, 'GB', 'GBP', [
    { credits: 25, amount: 899 },
    { credits: 60, amount: 1799 },
  ]);
  const { body } = await lookUp(await server.member({}, site), { welcome: 'true', country: 'GB' });
  expect(body).toMatchObject({ expires_in: 172_800, minimum: 1799, currency: 'GBP' });
});

test('a failed order leaves the code unused, and a paid one uses up both, even if refunded', async () => {
  const member = await server.member();
  await closeUnpaid(server.services.db, (await order(member, 25, BONUS)).order.id, 'failed');
  const placed = await order(member, 25, BONUS);
  await pay(placed);
  const refund = { ...saleOf(placed), kind: 'refund', transactionId: '1' };
  await settleReversal(server.services, await rowOf(placed), refund);

  expect((await lookUp(member, { code: BONUS })).body.message).toBe('Code already used');
  expect((await order(member, 60, WELCOME)).fields).toEqual({ code: 'Code already used' });
  expect(await offered(member)).toEqual([]);
  expect(await offered(await server.member())).toEqual([BONUS, WELCOME]);
});

test('a first purchase without a code ends both offers', async () => {
  const member = await server.member();
  await pay(await order(member, 25));
  expect((await order(member, 25, BONUS)).error).toBe('code_first_purchase');
  expect((await lookUp(member, { welcome: 'true' })).body.error).toBe('code_first_purchase');
});

test('of two open orders that are paid at once, one yields only what its amount buys, rounded up', async () => {
  const member = await server.member();
  const both = [await order(member, 150, BONUS), await order(member, 150, WELCOME)];
  await Promise.all([...both, ...both].map(pay));

  expect((await Promise.all(both.map(rowOf))).map(({ credits }) => credits).sort()).toEqual([113, 150]);
  expect(await creditsOf(member)).toBe(10 + 150 + 113);
});

test('an order is refused if its price is not the one that the member saw', async () => {
  const member = await server.member();
  expect((await order(member, 25, undefined, { expected_amount: 749 })).error).toBe('price_changed');
  expect((await order(member, 25, BONUS, { expected_amount: 749 })).order.amount).toBe(749);
});

describe('a typed code', () => {
  let count = 0;
  async function aCode(terms = {}) {
    const { db, clock } = server.services;
    const code = `SPRING${++count}`;
    await db.insert(discountCodes).values({
      siteId: server.site.id,
      code,
      percentage: 10,
      currency: 'EUR',
      validity: 'unlimited',
      expiresAt: new Date(clock.now().getTime() + DAY),
      createdAt: clock.now(),
      ...terms,
    });
    return code;
  }

  test.each([
    ['code_disabled', { status: 'disabled' }],
    ['code_expired', { expiresAt: new Date(0) }],
    ['code_country', { country: 'GB' }],
    ['code_currency', { minimum: 100, currency: 'GBP' }],
    ['code_minimum', { minimum: 1000 }],
    ['code_method', { paymentMethods: ['paypal'] }],
  ])('is refused with %s when it is looked up for a bundle, as when it is ordered', async (cause, terms) => {
    const [member, code] = [await server.member({ country: 'NL' }), await aCode(terms)];
    const [{ id: bundle }] = (await member.get('/api/bundles')).body.bundles;
    expect((await lookUp(member, { code, bundle, method: 'card' })).body.error).toBe(cause);
    expect((await order(member, 25, code)).error).toBe(cause);
  });

  test('applies where it meets every term, with the minimum counted before the discount', async () => {
    const member = await server.member({ country: 'NL' });
    const code = await aCode({ accountId: member.id, country: 'NL', minimum: 999, paymentMethods: ['card'] });
    expect((await order(member, 25, ` ${code.toLowerCase()} `)).order.amount).toBe(899);
    expect((await order(await server.member(), 25, code)).error).toBe('code_not_found');
  });

  test('is not found on another site', async () => {
    const elsewhere = await server.member({}, await server.addSite());
    expect((await order(elsewhere, 25, await aCode())).error).toBe('code_not_found');
  });

  test.each([
    ['once', 'code_used', 'code_used'],
    ['once-per-user', 'code_used', undefined],
    ['unlimited', undefined, undefined],
  ])('that is valid %s is used up accordingly, and not by a decline', async (validity, again, other) => {
    const [member, code] = [await server.member(), await aCode({ validity })];
    await closeUnpaid(server.services.db, (await order(member, 25, code)).order.id, 'failed');
    await pay(await order(member, 25, code));
    expect((await order(member, 25, code)).error).toBe(again);
    expect((await order(await server.member(), 25, code)).error).toBe(other);
  });

  test.each(['once', 'once-per-user'])(
    'that is valid %s and paid twice gives one discount',
    async (validity) => {
      const [member, code] = [await server.member(), await aCode({ validity, percentage: 50 })];
      const second = validity === 'once' ? await server.member() : member;
      const both = [await order(member, 25, code), await order(second, 25, code)];
      await Promise.all(both.map(pay));
      expect((await Promise.all(both.map(rowOf))).map(({ credits }) => credits).sort()).toEqual([13, 25]);
    },
  );

  test.each([
    ['once', [25, 13, 13]],
    ['once-per-user', [25, 13, 25]],
    ['unlimited', [25, 25, 25]],
  ])(
    'with validity %s, two open orders of one member and one of another yield %j',
    async (validity, earned) => {
      const code = await aCode({ validity, percentage: 50 });
      const [one, other] = [await server.member(), await server.member()];
      const open = [await order(one, 25, code), await order(one, 25, code), await order(other, 25, code)];
      for (const placed of open) await pay(placed);
      expect((await Promise.all(open.map(rowOf))).map(({ credits }) => credits)).toEqual(earned);
    },
  );

  test('cannot be guessed at without end, which leaves the offers alone', async () => {
    const member = await server.member();
    for (let guess = 0; guess < 120; guess++) await lookUp(member, { code: `GUESS${guess}` });
    expect((await lookUp(member, { code: await aCode() })).status).toBe(429);
    expect((await member.get('/api/direct-debit?bundle=1&code=GUESS')).status).toBe(429);
    expect((await lookUp(member, { code: BONUS })).status).toBe(200);
  });
});
