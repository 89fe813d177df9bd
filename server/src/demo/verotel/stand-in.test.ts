import { randomUUID } from 'node:crypto';
import { fastify } from 'fastify';
import { HOUR } from '../../base/clock';
import { readConfig } from '../../base/config';
import { checkPendingOrder, sweepPendingOrders } from '../../payments/pending';
import { sign } from '../../payments/verotel/signature';
import { testServer } from '../../testing';
import { verotelStandIn } from '.';
import { keepSale } from './sales';

const KEY = 'a-given-key';
const PAID = { status: 'completed', credits: 35, premium: true };

const server = testServer({
  extension: verotelStandIn,
  env: { VEROTEL_SHOP_ID: '1234', VEROTEL_SIGNATURE_KEY: KEY },
});

async function openOrder(site = server.site) {
  const member = await server.member({}, site);
  const [bundle] = (await member.get('/api/bundles')).body.bundles;
  const { order, redirect_url } = (await member.post('/api/orders', { bundle: bundle.id, method: 'card' }))
    .body;
  async function state() {
    const { user } = (await member.get('/api/user.php')).body;
    const { status } = (await member.get(`/api/orders/${order.id}`)).body.order;
    return { status, credits: user.credits, premium: user.paid_user };
  }
  return { member, id: order.id, url: redirect_url, state };
}

/** Posts the checkout's form as a browser does. */
function press(url, decision) {
  const headers = { origin: server.port.origin, 'sec-fetch-site': 'same-origin' };
  return fetch(url, { method: 'POST', headers, body: new URLSearchParams({ decision }), redirect: 'manual' });
}

function changed(address, changes, key = KEY) {
  const url = new URL(address);
  const fields = { ...Object.fromEntries(url.searchParams), ...changes, signature: '' };
  url.search = new URLSearchParams({ ...fields, signature: sign(key, fields) }).toString();
  return url;
}

async function sweep() {
  await sweepPendingOrders.run(server.services, {});
  await server.runJobs();
}

test('a member sees the price, approves, returns to the order and is premium', async () => {
  const order = await openOrder(await server.addSite({ name: '<b>Spark</b>' }));
  const page = await (await fetch(order.url)).text();
  expect(page).toContain('no money moves');
  expect(page).toContain('25 credits for &#60;b&#62;Spark');
  expect(page).toContain('€9.99');

  const { headers } = await press(order.url, 'approve');
  expect(headers.get('location')).toBe(`https://${order.member.host}/transactions/${order.id}`);
  expect(await order.state()).toEqual(PAID);
});

test('approving several times is one sale', async () => {
  const order = await openOrder();
  const answers = await Promise.all([press(order.url, 'approve'), press(order.url, 'approve')]);
  answers.push(await press(order.url, 'approve'));

  expect(answers.map((answer) => answer.status)).toEqual([303, 303, 303]);
  expect(await order.state()).toEqual(PAID);
  expect(await (await fetch(order.url)).text()).toContain('This order is paid');
});

test('declining fails the order, and another try can still pay it', async () => {
  const order = await openOrder();
  const { pathname, search } = new URL((await press(order.url, 'decline')).headers.get('location'));
  await order.member.get(pathname + search);
  expect(await order.state()).toEqual({ status: 'failed', credits: 10, premium: false });

  await press(order.url, 'approve');
  expect(await order.state()).toEqual(PAID);
});

test('a sale that the site does not acknowledge is undone', async () => {
  const url = changed((await openOrder()).url, { referenceID: randomUUID() });
  expect((await press(url, 'approve')).status).toBe(502);
  expect(await (await fetch(url)).text()).toContain('Approve');
});

test.each([
  [{}, 'signature', 'another-key'],
  [{ version: '3' }, 'version', KEY],
  [{ shopID: '1' }, 'shopID', KEY],
  [{ priceAmount: '9.9' }, 'priceAmount', KEY],
  [{ priceCurrency: 'PLN' }, 'priceCurrency', KEY],
  [{ description: 'x'.repeat(101) }, 'description', KEY],
  [{ successURL: 'javascript:void(0)' }, 'successURL', KEY],
  [{ colour: 'red' }, 'colour', KEY],
])('a checkout with %j is refused for its %s', async (changes, cause, key) => {
  const answer = await press(changed((await openOrder()).url, changes, key), 'approve');
  expect([answer.status, await answer.text()]).toEqual([400, expect.stringContaining(cause)]);
});

test('the sweep completes a paid order whose postback never came, and cancels an unpaid one after an hour', async () => {
  const [paid, unpaid] = [await openOrder(), await openOrder()];
  server.passTime(HOUR - 1);
  await sweep();
  expect((await unpaid.state()).status).toBe('pending');

  await keepSale(server.services, '1234', {
    referenceID: paid.id,
    priceAmount: '9.99',
    priceCurrency: 'EUR',
  });
  server.passTime(1);
  await sweep();
  expect(await paid.state()).toEqual(PAID);
  expect((await unpaid.state()).status).toBe('cancelled');
});

test('an order is not cancelled while Verotel cannot tell whether it is paid', async () => {
  const order = await openOrder();
  const config = { ...server.services.config, VEROTEL_SIGNATURE_KEY: 'an-old-key' };
  server.passTime(HOUR);

  await expect(checkPendingOrder.run({ ...server.services, config }, { order: order.id })).rejects.toThrow(
    'The signature is wrong.',
  );
  expect((await order.state()).status).toBe('pending');
});

test.each([
  [{}, true],
  [{ VEROTEL_URL: 'https://verotel.example' }, false],
])('with the settings %j the shop gets keys, and the checkout is served: %s', (env, served) => {
  const services = verotelStandIn.adapt({ ...server.services, config: readConfig(env) }, server.port.origin);
  const app = fastify().decorate('services', services);
  verotelStandIn.routes({ app });

  expect(services.config).toMatchObject({
    ...env,
    VEROTEL_SHOP_ID: expect.any(String),
    VEROTEL_SIGNATURE_KEY: expect.any(String),
  });
  expect(app.hasRoute({ method: 'GET', url: '/demo/verotel/startorder' })).toBe(served);
});
