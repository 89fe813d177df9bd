import { eq, sql } from 'drizzle-orm';
import { DAY, HOUR } from '../../base/clock';
import { fingerprint, seal, unseal } from '../../base/sealed';
import { spendCredits } from '../../credits/ledger';
import { verifyLedger } from '../../credits/verify';
import { discountCodes } from '../../discounts/tables';
import { profiles } from '../../members/tables';
import { saveBundles } from '../../payments/bundles';
import { findOrder } from '../../payments/orders';
import { checkOrder, sweepPendingOrders } from '../../payments/pending';
import { payRefund } from '../../payments/refund-jobs';
import { amountOwed, requestRefund } from '../../payments/refunds';
import { savedCardOf } from '../../payments/saved-cards';
import {
  orders,
  providerKeys,
  refunds,
  refusedNotices,
  reversals,
  strayPayments,
} from '../../payments/tables';
import { aStaffMember, testServer } from '../../testing';
import { eraseMemberNow } from '../../testing/erasure';
import { changeOrder, ordersOf, presentCapture } from '../paypal/orders';
import { sendEvent } from '../paypal/webhooks';
import { keepSale, sell } from '../verotel/sales';
import { paymentStandIns } from '.';

const UNPAID = { credits: 10, premium: false };
const PAID = { status: 'completed', credits: 35, premium: true };
const METHODS = ['card', 'ideal', 'paypal'];
const WEBHOOK = '/api/payments/paypal/webhook';

const server = testServer({
  extension: paymentStandIns,
  env: { LOG_LEVEL: 'silent', VEROTEL_CHECK_MS: '15000' },
});

const paypal = () => ({ ...server.services, url: server.services.config.PAYPAL_URL });
const rowsOf = (table, { id }) => server.services.db.select().from(table).where(eq(table.orderId, id));
const pathOf = (url) => new URL(url).pathname + new URL(url).search;

afterEach(async () => {
  jest.restoreAllMocks();
  expect(await verifyLedger(server.services.db)).toEqual([]);
});

/** Answers in place of the stand-ins where `answer` gives something. */
function intercept(answer) {
  const real = globalThis.fetch;
  return jest
    .spyOn(globalThis, 'fetch')
    .mockImplementation(
      async (url, init) => (await answer(String(url), () => real(url, init))) ?? real(url, init),
    );
}

const down = (pattern) =>
  intercept((url) => (pattern.test(url) ? new Response('', { status: 503 }) : undefined));

async function place(member, fields, headers = {}) {
  const [bundle] = (await member.get('/api/bundles')).body.bundles;
  return member.post('/api/orders', { bundle: bundle.id, ...fields }, headers);
}

/** An order of 25 credits for €9.99, by a member who has 10. */
async function openOrder(method, { buyer, ...fields } = {}) {
  const member = buyer ?? (await server.member());
  const { order, redirect_url } = (await place(member, { method, ...fields })).body;
  const url = order.saved_card ? (await member.get(pathOf(redirect_url))).headers.location : redirect_url;
  const row = () => findOrder(server.services.db, order.id);
  async function press(decision) {
    const answer = await fetch(url, {
      method: 'POST',
      body: new URLSearchParams({ decision }),
      redirect: 'manual',
    });
    expect(answer.status).toBe(303);
    return new URL(answer.headers.get('location'), url).href;
  }
  return {
    ...order,
    member,
    url,
    row,
    press,
    /** Presses a button, and comes back in a browser without the login. */
    choose: async (decision) => server.visitor({ domain: member.host }).get(pathOf(await press(decision))),
    ask: async (amount, credits) =>
      requestRefund(server.services, await row(), { amount, credits, cause: 'staff' }),
    async state() {
      const { user } = (await member.get('/api/user.php')).body;
      return { status: (await row()).status, credits: user.credits, premium: user.paid_user };
    },
  };
}

async function paidOrder(method, fields = {}) {
  const order = await openOrder(method, fields);
  await order.choose('approve');
  return order;
}

async function sweep() {
  await sweepPendingOrders.run(server.services, {});
  await server.runJobs();
}

/** Every value in the database, as text. */
async function dump() {
  const query = sql`
    select string_agg(query_to_xml(format('select * from %I.%I', schemaname, tablename), true, false, '')::text, '') as text
    from pg_tables where schemaname = 'public'`;
  return (await server.services.db.execute(query)).rows[0].text;
}

async function addCode(code) {
  const { db, clock } = server.services;
  const terms = {
    percentage: 25,
    currency: 'EUR',
    validity: 'once-per-user',
    expiresAt: new Date('2030-01-01'),
  };
  await db.insert(discountCodes).values({ siteId: server.site.id, code, createdAt: clock.now(), ...terms });
}

test('a sealed secret differs each time, and opens only unchanged and with its key', () => {
  const { config } = server.services;
  const other = { ...config, SECRET_KEY: 'k'.repeat(32) };
  const sealed = seal(config, 'NL91 ñ');

  expect(unseal(config, sealed)).toBe('NL91 ñ');
  expect(seal(config, 'NL91 ñ')).not.toBe(sealed);
  expect(() => unseal(other, sealed)).toThrow('cannot be decrypted');
  expect(() => unseal(config, sealed.slice(0, -2))).toThrow('cannot be decrypted');
  expect(fingerprint(config, 'a')).toBe(fingerprint(config, 'a'));
  expect(fingerprint(other, 'a')).not.toBe(fingerprint(config, 'a'));
});

test('each method is offered where its provider takes the country and the currency', async () => {
  const site = await server.addSite({ countries: ['NL', 'DE', 'PL'] });
  await saveBundles({ ...server.services, site }, 'PL', 'PLN', [{ credits: 25, amount: 4299 }]);
  const offered = async (country) =>
    (await server.visitor(site).get(`/api/bundles?country=${country}`)).body.methods.filter((method) =>
      METHODS.includes(method),
    );

  expect([await offered('NL'), await offered('DE'), await offered('PL')]).toEqual([
    METHODS,
    ['card', 'paypal'],
    ['paypal'],
  ]);
  expect(
    (await place(await server.member({ country: 'DE' }, site), { method: 'ideal' })).body.fields,
  ).toHaveProperty('method');
});

describe.each(METHODS)('paying by %s', (method) => {
  test('is credited once with one receipt, when news and return come together and again', async () => {
    const order = await openOrder(method);
    await Promise.all([
      order.choose('approve'),
      order.choose('approve'),
      checkOrder(server.services, await order.row()),
    ]);
    await order.choose('approve');

    expect(await order.state()).toEqual(PAID);
    expect(await rowsOf(strayPayments, order)).toEqual([]);
    const mails = await server.mailTo(order.member.email);
    expect(mails.filter(({ subject }) => /receipt/i.test(subject))).toHaveLength(1);
  });

  test.each([
    ['is down', () => down(/\/demo\//)],
    ['cannot be reached', () => intercept(() => Promise.reject(new TypeError('fetch failed')))],
  ])('gives a message and makes no order while the provider %s', async (_, fail) => {
    const member = await server.member();
    fail();
    const { status, body } = await place(member, { method });

    expect([status, body.message]).toEqual([424, 'An error occurred, please try again later.']);
    expect(await server.services.db.$count(orders, eq(orders.accountId, member.id))).toBe(0);
  });

  test('makes a buyer premium who never returns', async () => {
    const order = await openOrder(method);
    await order.press('leave');
    expect(await order.state()).toEqual(PAID);
  });

  test('keeps the code for another try after a decline', async () => {
    const first = await openOrder(method, { code: 'TIMEBONUS25' });
    await first.choose('decline');
    expect(await first.state()).toEqual({ status: 'failed', ...UNPAID });

    const second = await paidOrder(method, { buyer: first.member, code: 'TIMEBONUS25' });
    expect([second.amount, await second.state()]).toEqual([749, PAID]);
  });

  test('credits nothing while it is pending, and all once it settles', async () => {
    const order = await openOrder(method);
    await order.choose('pending');
    await sweep();
    expect(await order.state()).toEqual({ status: 'pending', ...UNPAID });
    expect(await (await fetch(`${server.port.origin}/demo/payments`)).text()).toContain(', pending');

    await order.press('settle');
    expect(await order.state()).toEqual(PAID);
  });

  test('fails if a pending payment does', async () => {
    const order = await openOrder(method);
    await order.choose('pending');
    await order.choose('deny');
    expect(await order.state()).toEqual({ status: 'failed', ...UNPAID });
  });

  test.each([
    [['approve', 'refund'], 'refunded'],
    [['approve', 'chargeback'], 'charged_back'],
    [['dispute'], 'charged_back'],
  ])('is undone by %j', async (decisions, status) => {
    const order = await openOrder(method);
    for (const decision of decisions) await order.choose(decision);
    expect(await order.state()).toEqual({ status, ...UNPAID });
  });
});

test('a once-per-user code in two checkouts that are both paid gives one discount', async () => {
  await addCode('TWICE');
  const first = await openOrder('card', { code: 'twice' });
  const second = await openOrder('paypal', { buyer: first.member, code: 'twice' });
  await Promise.all([first.choose('approve'), second.choose('approve')]);
  expect((await first.state()).credits).toBe(10 + 25 + 19);
});

test('the sweep finds a payment that was made after its order was cancelled', async () => {
  const order = await openOrder('card');
  server.passTime(HOUR);
  await sweep();
  await sweep();
  expect((await order.state()).status).toBe('cancelled');

  await keepSale(server.services, '1000', {
    referenceID: order.id,
    priceAmount: '9.99',
    priceCurrency: 'EUR',
  });
  server.passTime(6 * HOUR);
  await sweep();
  expect(await order.state()).toEqual(PAID);
});

test('money for an erased account is kept for staff until it has gone back', async () => {
  const order = await openOrder('card');
  await eraseMemberNow(server.services, order.member.id);
  await order.press('approve');
  expect(await rowsOf(strayPayments, order)).toMatchObject([{ reason: 'erased_account', resolvedAt: null }]);
  expect(await savedCardOf(server.services, order.member.id)).toBeUndefined();

  await order.press('refund');
  expect(await rowsOf(strayPayments, order)).toMatchObject([{ resolvedAt: expect.any(Date) }]);
});

describe('a saved card', () => {
  test('pays in one click, and its token is nowhere in the database', async () => {
    const { member } = await paidOrder('card');
    expect(await savedCardOf(server.services, member.id)).toMatchObject({
      brand: 'VISA',
      lastDigits: '1111',
    });
    const { body } = await place(member, { method: 'card', saved_card: true }, { 'idempotency-key': 'a' });
    const stored = await dump();

    const stranger = await server.member();
    expect((await stranger.get(pathOf(body.redirect_url))).headers.location).toBe(
      `/transactions/${body.order.id}`,
    );
    const url = new URL((await member.get(pathOf(body.redirect_url))).headers.location);
    expect(stored).toContain(body.order.id);
    expect(stored).not.toContain(url.searchParams.get('oneClickToken') ?? '');

    await fetch(url, {
      method: 'POST',
      body: new URLSearchParams({ decision: 'approve' }),
      redirect: 'manual',
    });
    expect((await member.get('/api/user.php')).body.user.credits).toBe(60);
  });

  test('outlasts an outage of Verotel', async () => {
    const { member } = await paidOrder('card');
    down(/salestatus/);
    expect((await place(member, { method: 'card', saved_card: true })).status).toBe(424);
    expect(await savedCardOf(server.services, member.id)).toBeDefined();
  });

  test('is used up by a decline, here and at Verotel', async () => {
    const { member: buyer } = await paidOrder('card');
    const repeat = await openOrder('card', { buyer, saved_card: true });
    await repeat.choose('decline');

    expect(await (await fetch(repeat.url)).text()).toContain('unknown, used or expired');
    expect(await openOrder('card', { buyer, saved_card: true })).toMatchObject({ saved_card: false });
  });

  test('is used only when asked for, and ends with a chargeback or after 30 days', async () => {
    const [kept, disputed] = [await paidOrder('card'), await paidOrder('card')];
    expect((await openOrder('card', { buyer: kept.member })).url).not.toContain('oneClickToken');
    await disputed.press('chargeback');
    expect(await savedCardOf(server.services, disputed.member.id)).toBeUndefined();

    server.passTime(30 * DAY - 1);
    expect(await savedCardOf(server.services, kept.member.id)).toBeDefined();
    server.passTime(1);
    expect(await savedCardOf(server.services, kept.member.id)).toBeUndefined();
  });
});

describe('PayPal', () => {
  const atPayPal = async (order) => ordersOf(server.services).get((await order.row()).checkoutId);

  test('is captured by the sweep for a buyer who approves, when no webhook comes', async () => {
    const order = await openOrder('paypal');
    down(/paypal\/webhook/);
    await order.press('approve');
    expect((await order.state()).status).toBe('pending');
    await sweep();
    expect(await order.state()).toEqual(PAID);
  });

  test('credits nothing for a return without approval', async () => {
    const order = await openOrder('paypal');
    const { headers } = await order.member.get(pathOf((await atPayPal(order)).returnUrl));
    expect([headers.location, await order.state()]).toEqual([
      `/transactions/${order.id}`,
      { status: 'pending', ...UNPAID },
    ]);
  });

  test('takes no money for an order that was cancelled, or whose buyer was erased', async () => {
    const [cancelled, erased] = [await openOrder('paypal'), await openOrder('paypal')];
    await cancelled.choose('cancel');
    await eraseMemberNow(server.services, erased.member.id);
    for (const order of [cancelled, erased]) {
      await order.choose('approve');
      expect((await atPayPal(order)).capture).toBeUndefined();
    }
    expect(await cancelled.state()).toEqual({ status: 'cancelled', ...UNPAID });
  });

  test.each(['suspended', 'banned', 'deleting'])(
    'takes no money of a buyer who is %s by then',
    async (status) => {
      const order = await openOrder('paypal');
      await server.services.db.update(profiles).set({ status }).where(eq(profiles.id, order.member.id));
      await order.choose('approve');
      expect((await atPayPal(order)).capture).toBeUndefined();
    },
  );

  test('stays completed when the buyer cancels after paying', async () => {
    const order = await paidOrder('paypal');
    await order.member.get(pathOf((await atPayPal(order)).cancelUrl));
    expect(await order.state()).toEqual(PAID);
  });

  test('keeps a pending capture past the hour, and cancels an order that PayPal forgot', async () => {
    const [slow, left] = [await openOrder('paypal'), await openOrder('paypal')];
    await slow.choose('pending');
    server.passTime(DAY);
    await sweep();
    expect([(await slow.row()).status, (await left.row()).status]).toEqual(['pending', 'cancelled']);
  });

  test('loses no payment when the answer to the capture is lost, and the webhook too', async () => {
    const order = await openOrder('paypal');
    intercept(async (url, send) => {
      if (url.endsWith('/capture')) await send();
      return /capture$|webhook$/.test(url) ? new Response('', { status: 504 }) : undefined;
    });
    expect((await order.choose('approve')).headers.location).toBe(`/transactions/${order.id}`);
    expect((await order.state()).status).toBe('pending');

    server.passTime(2 * HOUR);
    await sweep();
    expect(await order.state()).toEqual(PAID);
  });

  test.each(['ORDER_COMPLETION_IN_PROGRESS', 'PREVIOUS_REQUEST_IN_PROGRESS', 'DUPLICATE_INVOICE_ID'])(
    'does not call an order failed that another call has captured (%s)',
    async (issue) => {
      const order = await openOrder('paypal');
      down(/webhook$/);
      const back = await order.press('approve');
      jest.restoreAllMocks();
      intercept(async (url, send) => {
        if (url.endsWith('/webhook')) return new Response('', { status: 503 });
        if (!url.endsWith('/capture')) return undefined;
        await send();
        return Response.json({ name: 'UNPROCESSABLE_ENTITY', details: [{ issue }] }, { status: 422 });
      });
      await order.member.get(pathOf(back));
      expect((await order.state()).status).toBe('pending');

      await sweep();
      expect(await order.state()).toEqual(PAID);
    },
  );

  test('counts a refund that came before any news of the sale', async () => {
    const order = await openOrder('paypal');
    await changeOrder(server.services, (await order.row()).checkoutId, () => ({
      funds: 'good',
      capture: { status: 'COMPLETED', requestId: 'lost' },
      refunds: [{ id: 'EARLY', amount: 999 }],
    }));
    await sweep();
    expect(await order.state()).toEqual({ status: 'refunded', ...UNPAID });
  });

  test('gets a new token when the old one is refused', async () => {
    await openOrder('paypal');
    let refusals = 1;
    const calls = intercept((url) =>
      url.endsWith('/orders') && refusals-- > 0 ? new Response('{}', { status: 401 }) : undefined,
    );
    await openOrder('paypal');
    expect(calls.mock.calls.map(([url]) => url.split('/').at(-1))).toEqual(['orders', 'token', 'orders']);
  });

  test('refuses a webhook that PayPal does not vouch for, and counts it for staff', async () => {
    const order = await paidOrder('paypal');
    const resource = {
      id: (await order.row()).saleId,
      status: 'COMPLETED',
      amount: { currency_code: 'EUR', value: '9.99' },
    };
    const event = { event_type: 'PAYMENT.CAPTURE.REVERSED', resource };
    const signed = {
      'paypal-auth-algo': 'SHA256withRSA',
      'paypal-cert-url': 'https://paypal.example/cert',
      'paypal-transmission-id': 'a1',
      'paypal-transmission-sig': 'wrong',
      'paypal-transmission-time': '2026-06-15T12:00:00Z',
    };
    for (const headers of [signed, {}])
      expect((await server.visitor().post(WEBHOOK, event, headers)).status).toBe(403);

    expect((await server.visitor().post(WEBHOOK, '{', { 'content-type': 'application/json' })).status).toBe(
      400,
    );
    expect(await order.state()).toEqual(PAID);
    expect(await rowsOf(refusedNotices, order)).toMatchObject([{ fault: 'bad_signature', count: 2 }]);
  });

  test('credits no capture of another checkout, and keeps a second one for staff', async () => {
    const order = await openOrder('paypal');
    const own = await atPayPal(order);
    const other = presentCapture(paypal().url, { ...own, id: 'OTHER', capture: { status: 'COMPLETED' } });
    const report = () => sendEvent(paypal(), own, 'PAYMENT.CAPTURE.COMPLETED', other);
    expect([await report(), await order.state()]).toEqual([204, { status: 'pending', ...UNPAID }]);

    await order.choose('approve');
    await report();
    expect(await order.state()).toEqual(PAID);
    expect(await rowsOf(strayPayments, order)).toMatchObject([{ reason: 'paid_twice' }]);
  });

  test('credits no capture of another amount', async () => {
    const order = await openOrder('paypal');
    const amount = { currency_code: 'EUR', value: '0.99' };
    await changeOrder(server.services, (await order.row()).checkoutId, ({ unit }) => ({
      unit: { ...unit, amount },
    }));
    await order.choose('approve');
    expect(await order.state()).toMatchObject(UNPAID);
    expect(await rowsOf(strayPayments, order)).toMatchObject([{ reason: 'wrong_amount', amount: 99 }]);
  });
});

describe('a promised refund', () => {
  test.each(['card', 'paypal'])(
    'in full by %s takes the credits at once, and is paid once',
    async (method) => {
      const order = await paidOrder(method);
      const { id } = await order.ask(999, 25);
      expect(await order.state()).toEqual({ ...PAID, credits: 10 });
      expect(await amountOwed(server.services.db, order)).toBe(999);

      await Promise.all([1, 2].map(() => payRefund.run(server.services, { refund: id })));
      expect(await order.state()).toEqual({ status: 'refunded', ...UNPAID });
      expect(await rowsOf(refunds, order)).toMatchObject([{ status: 'paid', paidAmount: 999 }]);
      expect(await rowsOf(reversals, order)).toHaveLength(1);
    },
  );

  test.each(['card', 'ideal'])(
    'in part by %s waits for staff, and the postback closes it',
    async (method) => {
      const order = await paidOrder(method);
      const { id } = await order.ask(599, 15);
      await server.runJobs();
      expect(await rowsOf(refunds, order)).toMatchObject([{ status: 'manual', note: expect.any(String) }]);

      await server.visitor().post('/demo/verotel-control-center', { refund: String(id) });
      expect(await rowsOf(refunds, order)).toMatchObject([{ status: 'paid' }]);
      expect(await order.state()).toEqual({ ...PAID, credits: 20 });
    },
  );

  test('is told apart from another of the same amount at PayPal', async () => {
    const order = await paidOrder('paypal');
    const [first, second] = [await order.ask(200, 5), await order.ask(200, 5)];
    await payRefund.run(server.services, { refund: second.id });
    expect((await rowsOf(refunds, order)).filter(({ status }) => status === 'pending')).toMatchObject([
      { id: first.id },
    ]);

    await server.runJobs();
    expect(await rowsOf(reversals, order)).toMatchObject([{ amount: 200 }, { amount: 200 }]);
    expect(await order.state()).toEqual({ ...PAID, credits: 25 });
  });

  test.each([
    ['COMPLETED', 'paid', 'refunded'],
    ['FAILED', 'manual', 'completed'],
  ])('that PayPal leaves pending is followed until it is %s', async (end, refundStatus, orderStatus) => {
    const order = await paidOrder('paypal');
    const data = { refund: (await order.ask(999, 25)).id };
    const made = { id: 'SLOW', status: 'PENDING', amount: { currency_code: 'EUR', value: '9.99' } };
    let status = 'PENDING';
    intercept((url) => {
      if (url.endsWith('/refund')) return Response.json(made);
      return url.endsWith('/refunds/SLOW') ? Response.json({ ...made, status }) : undefined;
    });
    server.passTime(2 * DAY);
    await payRefund.run(server.services, data);
    expect(await rowsOf(refunds, order)).toMatchObject([{ status: 'pending', paidAmount: 0 }]);

    status = end;
    await payRefund.run(server.services, data);
    expect(await rowsOf(refunds, order)).toMatchObject([{ status: refundStatus }]);
    expect(await order.state()).toMatchObject({ status: orderStatus, credits: 10 });
  });

  test('cannot exceed what is left, also when two are asked for at once', async () => {
    const order = await paidOrder('paypal');
    await spendCredits(server.services, order.member.id, 30, { reason: 'message', id: order.id });
    const outcomes = await Promise.allSettled([order.ask(600, 15), order.ask(600, 15)]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect((await order.state()).credits).toBe(0);
  });

  test('is not paid on top of a chargeback', async () => {
    const order = await paidOrder('paypal');
    await order.ask(400, 10);
    await order.press('chargeback');
    await server.runJobs();
    expect(await rowsOf(refunds, order)).toMatchObject([{ status: 'paid' }]);
    expect(await rowsOf(reversals, order)).toMatchObject([{ kind: 'chargeback', amount: 999 }]);
  });

  test.each(['card', 'paypal'])('by %s is tried for a day while the provider is down', async (method) => {
    const order = await paidOrder(method);
    const data = { refund: (await order.ask(999, 25)).id };
    down(/refund$/);
    await expect(payRefund.run(server.services, data)).rejects.toThrow('HTTP 503');
    expect(await rowsOf(refunds, order)).toMatchObject([{ status: 'pending' }]);

    server.passTime(DAY);
    await payRefund.run(server.services, data);
    expect(await rowsOf(refunds, order)).toMatchObject([{ status: 'manual' }]);
  });
});

describe("a site's own keys", () => {
  const KEYS = {
    verotel: { shop_id: '55501', signature_key: ' own-signature-key ' },
    paypal: { client_id: 'own-client', client_secret: 'own-client-secret', webhook_id: 'OWN1' },
  };

  async function ownedSite() {
    const site = await server.addSite();
    const owner = await aStaffMember(server, 'owner', [site]);
    const path = `/api/admin/sites/${site.id}/payment-providers`;
    const save = (provider, body) =>
      owner.put(`${path}/${provider}`, body, { 'idempotency-key': JSON.stringify(body) });
    return { site, owner, path, save };
  }

  test('take its payments alone, and are neither sent back nor stored in the clear', async () => {
    const { site, owner, path, save } = await ownedSite();
    for (const [provider, keys] of Object.entries(KEYS))
      await owner.put(`${path}/${provider}`, { version: 0, ...keys }, { 'idempotency-key': provider });
    const { body } = await owner.get(path);
    expect(body.providers).toMatchObject([
      {
        source: 'site',
        account_ending: '5501',
        pays_refunds: false,
        hook_url: `${site.origin}/api/payments/verotel/postback`,
      },
      { source: 'installation' },
      { source: 'site', hook_url: site.origin + WEBHOOK },
    ]);
    expect(JSON.stringify(body) + (await dump())).not.toMatch(/own-signature-key|own-client-secret/);

    const buyer = await server.member({}, site);
    expect((await paidOrder('card', { buyer })).url).toContain('shopID=55501');
    const last = await openOrder('paypal', { buyer });
    await last.press('leave');
    expect((await last.state()).credits).toBe(60);
    expect((await save('verotel', { version: 0, ...KEYS.verotel })).status).toBe(409);

    const foreign = await openOrder('card');
    const shop = {
      ...KEYS.verotel,
      signature_key: 'own-signature-key',
      brand: 'verotel',
      postbackUrl: `${server.port.origin}/api/payments/verotel/postback`,
    };
    expect(foreign.url).toContain('shopID=1000');
    expect(
      await sell(server.services, shop, {
        referenceID: foreign.id,
        priceAmount: '9.99',
        priceCurrency: 'EUR',
      }),
    ).toBe(false);
    expect(await rowsOf(refusedNotices, foreign)).toMatchObject([
      { provider: 'verotel', fault: 'bad_signature' },
    ]);
  });

  test('are checked, kept where left empty, tried and removed', async () => {
    const { owner, path, save } = await ownedSite();
    const refused = await save('verotel', { version: 0, shop_id: 'x', api_user: 'me' });
    expect(Object.keys(refused.body.fields).sort()).toEqual(['api_password', 'shop_id', 'signature_key']);

    await save('verotel', { version: 0, shop_id: '55502', signature_key: 'key' });
    const changed = await save('verotel', {
      version: 1,
      signature_key: '',
      api_user: 'me',
      api_password: 'pw',
    });
    expect(changed.body).toMatchObject({ account_ending: '5502', pays_refunds: true });
    expect((await save('verotel', { version: 2, shop_id: '55503' })).body.fields).toHaveProperty(
      'signature_key',
    );
    for (const provider of ['verotel', 'yoursafe', 'paypal'])
      expect((await owner.post(`${path}/${provider}/trials`)).status).toBe(204);

    await save('verotel', { version: 2, shop_id: '1000', signature_key: 'mistyped' });
    expect((await owner.post(`${path}/verotel/trials`)).body.message).toContain('The signature is wrong.');
    expect((await owner.delete(`${path}/verotel`, { version: 3 })).body.source).toBe('installation');
  });

  test('that cannot be read turn the method off', async () => {
    const { site, owner, path, save } = await ownedSite();
    await save('verotel', { version: 0, shop_id: '55504', signature_key: 'key' });
    const sealed = seal({ SECRET_KEY: 'k'.repeat(32) }, '{}');
    await server.services.db.update(providerKeys).set({ sealed }).where(eq(providerKeys.siteId, site.id));

    expect((await server.visitor(site).get('/api/bundles')).body.methods).toEqual(['ideal', 'paypal']);
    expect((await owner.get(path)).body.providers[0].source).toBe('unreadable');
  });
});
