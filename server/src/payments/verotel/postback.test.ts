import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { spendCredits } from '../../credits/ledger';
import { testServer } from '../../testing';
import { closeUnpaid } from '../orders';
import { strayPayments } from '../tables';
import { isSigned, sign } from './signature';

const KEY = 'test-secret';
const PATH = '/api/payments/verotel/postback';
const UNPAID = { status: 'pending', credits: 10, premium: false };
const PAID = { status: 'completed', credits: 35, premium: true };

const server = testServer({
  env: { VEROTEL_URL: 'https://verotel.example', VEROTEL_SHOP_ID: '1234', VEROTEL_SIGNATURE_KEY: KEY },
});

const send = (fields) =>
  server.visitor({ domain: 'no-site.example' }).get(`${PATH}?${new URLSearchParams(fields)}`);

/** An order of 25 credits for €9.99, by a member who has 10. */
async function openOrder(buyer?) {
  const member = buyer ?? (await server.member());
  const [bundle] = (await member.get('/api/bundles')).body.bundles;
  const { order, redirect_url } = (await member.post('/api/orders', { bundle: bundle.id, method: 'card' }))
    .body;
  const sale = {
    shopID: '1234',
    type: 'purchase',
    referenceID: order.id,
    saleID: '77',
    priceAmount: '9.99',
    priceCurrency: 'EUR',
    paymentMethod: 'CC',
  };
  const signed = (changes = {}, key = KEY) => ({
    ...sale,
    ...changes,
    signature: sign(key, { ...sale, ...changes }),
  });
  return {
    member,
    id: order.id,
    checkout: new URL(redirect_url).searchParams,
    signed,
    report: (changes = {}) => send(signed(changes)),
    refund: (priceAmount, transactionID = '1') =>
      send(signed({ event: 'credit', priceAmount, transactionID })),
    strays: () => server.services.db.select().from(strayPayments).where(eq(strayPayments.orderId, order.id)),
    async state() {
      const { user } = (await member.get('/api/user.php')).body;
      const { status } = (await member.get(`/api/orders/${order.id}`)).body.order;
      return { status, credits: user.credits, premium: user.paid_user };
    },
  };
}

test('a signature is the SHA-256 of the key and the sorted, unencoded, non-empty pairs', () => {
  const fields = {
    version: '4',
    description: '25 crédits',
    priceAmount: '7.49',
    priceCurrency: 'EUR',
    referenceID: 'order-1001',
    shopID: '1234',
    type: 'purchase',
    custom1: '',
  };
  const signature = '40c6ef8b76ac358c3dcc3ccc7c8a38f44819f37f898dba4f596783ffc699d685';
  expect(sign(KEY, fields)).toBe(signature);
  expect(isSigned(KEY, { ...fields, signature: signature.toUpperCase() })).toBe(true);
});

test('a sale, on any host, credits a buyer who never returns and makes them premium', async () => {
  const order = await openOrder();
  const events = server.eventsOf(order.member);
  const { status, body, headers } = await order.report({ novelty: 'counts too' });

  expect([status, body, headers['content-type']]).toEqual([200, 'OK', 'text/plain']);
  expect(await order.state()).toEqual(PAID);
  await server.until(() => events.length > 0);
  expect(events).toContainEqual({ type: 'account' });
});

test('a postback credits once, when it comes 10 times at once and then again', async () => {
  const order = await openOrder();
  const replies = await Promise.all(Array.from({ length: 10 }, () => order.report()));
  replies.push(await order.report());

  expect(replies.map((reply) => reply.body)).toEqual(Array(11).fill('OK'));
  expect(await order.state()).toEqual(PAID);
  expect(await order.strays()).toEqual([]);
});

test.each([
  ['another key', ({ signed }) => signed({}, 'guess'), 403],
  ['no signature', ({ signed }) => ({ ...signed(), signature: '' }), 403],
  ['a changed amount', ({ signed }) => ({ ...signed({ priceAmount: '0.01' }), priceAmount: '9.99' }), 403],
  ['an added parameter', ({ signed }) => ({ ...signed(), extra: '1' }), 403],
  ['a parameter twice', ({ signed }) => [...Object.entries(signed()), ['saleID', '78']], 403],
  ['another shop', ({ signed }) => signed({ shopID: '4321' }), 403],
  ["the buyer's own signed checkout", ({ checkout }) => checkout, 422],
  ['an unknown event', ({ signed }) => signed({ event: 'rebill' }), 422],
  ['a refund that has no id', ({ signed }) => signed({ event: 'credit' }), 422],
  ['an unknown order', ({ signed }) => signed({ referenceID: randomUUID() }), 404],
  ['a foreign reference', ({ signed }) => signed({ referenceID: 'order-1001' }), 404],
])('a postback with %s is refused', async (_name, fieldsOf, status) => {
  const order = await openOrder();
  expect((await send(fieldsOf(order))).status).toBe(status);
  expect(await order.state()).toEqual(UNPAID);
});

test.each([
  [{ priceAmount: '9.98' }, { amount: 998, currency: 'EUR' }],
  [{ priceCurrency: 'SEK' }, { amount: 999, currency: 'SEK' }],
])('a sale of %j credits nothing, and is kept for staff', async (wrong, kept) => {
  const order = await openOrder();
  expect((await order.report(wrong)).body).toBe('OK');
  expect(await order.state()).toEqual(UNPAID);
  expect(await order.strays()).toMatchObject([kept]);
});

test('a second payment of one order is kept for staff, and its refund takes nothing back', async () => {
  const order = await openOrder();
  await order.report();
  await order.report({ saleID: '78' });
  await order.report({ saleID: '78', event: 'credit', transactionID: '1' });

  expect(await order.state()).toEqual(PAID);
  expect(await order.strays()).toMatchObject([{ saleId: '78' }]);
});

test.each(['failed', 'cancelled'])('a sale completes an order that had %s', async (status) => {
  const order = await openOrder();
  await closeUnpaid(server.services.db, order.id, status);
  await order.report();
  expect(await order.state()).toEqual(PAID);
});

test('an order stays completed when news of a failure follows', async () => {
  const order = await openOrder();
  const { pathname, search } = new URL(order.checkout.get('declineURL'));
  await order.report();

  expect((await order.member.get(pathname + search)).status).toBe(302);
  expect(await order.state()).toEqual(PAID);
});

describe.each([
  ['credit', 'refunded'],
  ['chargeback', 'charged_back'],
])('a %s', (event, status) => {
  const reversal = { event, transactionID: '1', parentID: '77' };

  test('takes back the credits and premium, and a replayed sale returns neither', async () => {
    const order = await openOrder();
    for (const news of [{}, reversal, reversal, {}]) expect((await order.report(news)).body).toBe('OK');
    expect(await order.state()).toEqual({ status, credits: 10, premium: false });
  });

  test('credits nothing before its sale, and counts once that comes', async () => {
    const order = await openOrder();
    await order.report(reversal);
    expect(await order.state()).toEqual(UNPAID);
    await order.report();
    expect(await order.state()).toEqual({ status, credits: 10, premium: false });
  });
});

test('a chargeback in another currency takes back the credits too', async () => {
  const order = await openOrder();
  await order.report();
  await order.report({ event: 'chargeback', transactionID: '1', priceAmount: '10.80', priceCurrency: 'USD' });
  expect(await order.state()).toEqual({ ...UNPAID, status: 'charged_back' });
});

test('partial refunds each take their share once, and together all', async () => {
  const order = await openOrder();
  await order.report();
  await Promise.all([order.refund('4.00'), order.refund('4.00')]);
  expect(await order.state()).toEqual({ status: 'completed', credits: 25, premium: true });

  await order.refund('5.99', '2');
  expect(await order.state()).toEqual({ status: 'refunded', credits: 10, premium: false });
});

test('a refund takes back only what the balance still holds', async () => {
  const order = await openOrder();
  await order.report();
  await spendCredits(server.services, order.member.id, 30, { reason: 'message', id: order.id });
  await order.refund('9.99');
  expect(await order.state()).toEqual({ status: 'refunded', credits: 0, premium: false });
});

test('premium outlasts a refund while another completed order is left', async () => {
  const first = await openOrder();
  const second = await openOrder(first.member);
  await Promise.all([first.report(), second.report({ saleID: '78' })]);
  await first.refund('9.99');
  expect(await first.state()).toEqual({ status: 'refunded', credits: 35, premium: true });
});

test('the postback is in the OpenAPI document', async () => {
  const { get } = (await server.visitor().get('/api/openapi.json')).body.paths[PATH];
  expect(get.parameters).toContainEqual(expect.objectContaining({ name: 'signature', required: true }));
  expect(get.responses[200].content).toHaveProperty('text/plain');
});
