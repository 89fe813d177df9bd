import { parse } from 'csv-parse/sync';
import { sql } from 'drizzle-orm';
import { HOUR } from '../base/clock';
import { spendCredits } from '../credits/ledger';
import { verifyLedger } from '../credits/verify';
import { auditLog } from '../office/tables';
import { closeUnpaid, findOrder } from '../payments/orders';
import { settleReversal, settleSale } from '../payments/settlement';
import { noteRefusedNotice } from '../payments/strays';
import { aStaffMember, testServer } from '../testing';
import { aBuild } from '../testing/builds';
import { servedTo, startWith, Team } from '../testing/team';

const server = testServer({
  env: { VEROTEL_URL: 'http://127.0.0.1:1', VEROTEL_SHOP_ID: '1234', VEROTEL_SIGNATURE_KEY: 'test-secret' },
});

let site;
let finance;
let member;

const at = (path, on = site) => `/api/admin/sites/${on.id}/${path}`;
const read = async (path) => (await finance.get(at(path))).body;
const csvOf = async (path) => parse(await read(path), { bom: true, columns: true });
const run = (text) => server.services.db.execute(sql.raw(text));
const bundlesIn = async (country) => (await member.get(`/api/bundles?country=${country}`)).body.bundles;

beforeEach(async () => {
  server.setTime('2026-06-15T12:00:00Z');
  site = await server.addSite({ time_zone: 'Europe/Amsterdam' });
  finance = await aStaffMember(server, 'finance');
  member = await server.member({}, site);
});

/** By default 25 credits for €9.99, to a member who has 10. */
async function place({ size = 0, country = 'NL', buyer = member, ...wish } = {}) {
  const bundle = (await bundlesIn(country))[size].id;
  const { body } = await buyer.post('/api/orders', { bundle, country, method: 'card', ...wish });
  return body.order ? findOrder(server.services.db, body.order.id) : body;
}

const saleOf = ({ id, amount, currency }) => ({ saleId: `sale-${id}`, amount, currency });

async function buy(wish?) {
  const order = await place(wish);
  await settleSale(server.services, order, saleOf(order));
  return order;
}

const reverse = (order, kind, changes = {}) =>
  settleReversal(server.services, order, { ...saleOf(order), kind, transactionId: kind, ...changes });

const priceInPounds = (changes = {}) =>
  finance.put(at('prices/GB'), {
    currency: 'GBP',
    version: 0,
    bundles: [{ credits: '30', price: '£ 8,5', popular: true }],
    ...changes,
  });

describe('prices', () => {
  test("a country's own prices are what its members pay, until they are removed", async () => {
    await priceInPounds();
    expect(await bundlesIn('GB')).toMatchObject([
      { credits: 30, amount: 850, currency: 'GBP', popular: true },
    ]);
    const order = await place({ country: 'GB' });

    await finance.delete(at('prices/GB'));
    expect((await bundlesIn('GB'))[0]).toMatchObject({ amount: 999, currency: 'EUR' });
    expect((await read(`orders/${order.id}`)).order).toMatchObject({ amount: 850, currency: 'GBP' });
  });

  test('the second of two editors is refused', async () => {
    const [{ version }] = (await read('prices')).lists;
    await bundlesIn('NL');
    const save = (price) =>
      finance.put(at('prices/default'), {
        currency: 'EUR',
        version,
        bundles: [{ credits: '25', price, popular: false }],
      });
    expect((await save('5')).status).toBe(204);
    expect((await save('6')).body.error).toBe('changed_meanwhile');
    expect(await bundlesIn('NL')).toMatchObject([{ amount: 500 }]);
  });

  test.each([
    [[], 'bundles'],
    [[['10', '1.234']], 'price.0'],
    [[['10', '€5']], 'price.0'],
    [[['10', '0']], 'price.0'],
    [[['ten', '5']], 'credits.0'],
    [
      [
        ['10', '5'],
        ['10', '6'],
      ],
      'credits.1',
    ],
    [
      [
        ['10', '9.99'],
        ['60', '1.99'],
      ],
      'bundles',
    ],
  ])('%j is refused at %s', async (rows, field) => {
    const { body } = await priceInPounds({
      bundles: rows.map(([credits, price]) => ({ credits, price, popular: false })),
    });
    expect(Object.keys(body.fields)).toEqual([field]);
  });
});

describe('codes', () => {
  const TERMS = { code: ' summer ', percentage: '20 %', expires: '2026-06-15', validity: 'once' };
  const add = (changes = {}) => finance.post(at('discount-codes'), { ...TERMS, ...changes });

  function upload(content, mode = 'preview') {
    const form = new FormData();
    form.set('file', new Blob([content]), 'codes.csv');
    return finance.post(at(`discount-codes/import?mode=${mode}`), form);
  }

  test("one holds to the end of its last day on the site's clock", async () => {
    await add();
    server.setTime('2026-06-15T21:59:00Z');
    expect(await place({ code: 'Summer' })).toMatchObject({ amount: 799 });
    server.setTime('2026-06-15T22:00:00Z');
    expect((await place({ code: 'Summer' })).error).toBe('code_expired');
  });

  test('only a paid order is a use, and a used code is disabled rather than deleted', async () => {
    const { id } = (await add()).body;
    await place({ code: 'summer' });
    expect((await read('discount-codes')).rows).toMatchObject([{ uses: 0, state: 'usable' }]);
    await buy({ code: 'summer' });
    expect((await read('discount-codes?state=used')).rows).toMatchObject([
      { uses: 1, expires: '2026-06-15' },
    ]);

    expect((await finance.delete(at(`discount-codes/${id}`))).body.error).toBe('code_in_use');
    const disable = () =>
      finance.put(at(`discount-codes/${id}`), { ...TERMS, status: 'disabled', version: 0 });
    await disable();
    expect((await place({ code: 'summer' })).error).toBe('code_disabled');
    expect((await disable()).body.error).toBe('changed_meanwhile');
  });

  test('every wrong field is named at once', async () => {
    const stranger = await server.member();
    const { body } = await add({
      code: 'welcome25',
      percentage: '100',
      expires: '2026-06-14',
      country: 'FR',
      user_id: String(stranger.id),
      minimum: '-1',
    });
    expect(Object.keys(body.fields).sort()).toEqual([
      'code',
      'country',
      'expires',
      'minimum',
      'percentage',
      'user_id',
    ]);
    await add();
    expect((await add()).body.fields).toEqual({ code: 'This code exists already.' });
  });

  test('an import names each bad row, and does nothing until it is told to skip them', async () => {
    const file =
      'Summer codes\n\nCode;Percentage;Expires;Minimum\nÉTÉ;25%;31.12.2026;19,99\n\nB2B;0,25;01/02/2027;\nété;5;2027-01-01;\n';
    expect((await upload(Buffer.from(file, 'latin1'))).body.rows).toEqual([
      { line: 4, verdict: 'ready', text: 'Add ÉTÉ: 25% off until 2026-12-31, once, from EUR 19.99.' },
      { line: 6, verdict: 'bad', text: expect.stringMatching(/"01\/02\/2027" can be .* "0,25" must be/) },
      { line: 7, verdict: 'bad', text: 'ÉTÉ is on line 4 too.' },
    ]);
    expect((await upload(file, 'all')).body.error).toBe('bad_rows');
    expect((await read('discount-codes')).total).toBe(0);

    await upload(file, 'skip-bad');
    expect((await read('discount-codes')).rows).toMatchObject([{ code: 'ÉTÉ', minimum: 1999 }]);
  });

  test('an export imports as no change, and a narrower file keeps what it has no column for', async () => {
    const limits = {
      country: 'NL',
      user_id: String(member.id),
      minimum: '19.9',
      paymentmethods: ['paypal', 'card'],
    };
    await add(limits);
    expect((await upload(await read('discount-codes?format=csv'))).body.rows).toMatchObject([
      { verdict: 'unchanged' },
    ]);

    await upload('code,percentage,expires\nsummer,30,2026-07-01', 'all');
    expect((await read('discount-codes')).rows).toMatchObject([
      {
        percentage: 30,
        expires: '2026-07-01',
        country: 'NL',
        user_id: member.id,
        minimum: 1990,
        paymentmethods: ['card', 'paypal'],
      },
    ]);
  });
});

describe('orders and refunds', () => {
  const refund = (order, amount, refundable) =>
    finance.post(at(`orders/${order.id}/refunds`), { amount, refundable });

  test('orders are found by what staff know, and exported with their VAT', async () => {
    const paid = await buy();
    await place({ buyer: await server.member({}, site), size: 1 });
    await reverse(paid, 'refund', { amount: 500 });
    for (const query of [
      `q=${member.email.toUpperCase()}`,
      `q=${paid.id.slice(0, 8)}`,
      'status=paid',
      `member=${member.id}`,
    ]) {
      expect(await read(`orders?${query}`)).toMatchObject({ total: 1, rows: [{ id: paid.id }] });
    }
    expect(await csvOf('orders?status=paid&format=csv')).toMatchObject([
      {
        paid_on: '2026-06-15',
        amount: '9.99',
        vat_percent: '21',
        vat: '1.73',
        amount_without_vat: '8.26',
        returned: '5',
        returned_vat: '0.87',
      },
    ]);
  });

  test('refunds in parts take back exactly the credits, and never more money than was paid', async () => {
    const order = await buy();
    await refund(order, '3,33', 999);
    expect((await refund(order, '3,33', 999)).body.error).toBe('changed_meanwhile');
    expect((await refund(order, '6.67', 666)).body.fields.amount).toBe('Give an amount up to EUR 6.66.');
    expect(await read(`orders/${order.id}`)).toMatchObject({ refundable: 666, balance: 27 });

    await refund(order, '3.33', 666);
    await refund(order, '3.33', 333);
    expect(await read(`orders/${order.id}`)).toMatchObject({ refundable: 0, balance: 10 });
    expect((await refund(order, '1', 0)).body.error).toBe('not_refundable');
    expect((await server.services.db.select().from(auditLog)).at(-1)).toMatchObject({
      subject: member.id,
      details: `EUR 3.33 of order ${order.id}.`,
    });
  });

  test('a refund is marked as paid once, and only while it waits for staff', async () => {
    const order = await buy();
    await refund(order, '9.99', 999);
    const [{ id }] = (await read('refunds')).rows;
    const mark = () => finance.post(at(`refunds/${id}/paid`));
    expect((await mark()).body.error).toBe('not_waiting');

    await run(`update refunds set status = 'manual' where id = ${id}`);
    expect((await read('revenue/summary')).to_do).toBe(1);
    server.passTime(HOUR);
    expect((await Promise.all([mark(), mark()])).map(({ status }) => status).sort()).toEqual([204, 409]);
    const { order: after, history } = await read(`orders/${order.id}`);
    expect(after).toMatchObject({ status: 'refunded', returned: 999 });
    expect(history.map(({ text }) => text)).toEqual([
      'Ordered for EUR 9.99.',
      'Paid. Credits added: 25.',
      'Staff gave a refund of EUR 9.99. Credits taken back: 25.',
      'EUR 9.99 was paid back.',
    ]);
  });

  test('a second payment and a bad signature are listed until they are dealt with', async () => {
    const order = await buy();
    await settleSale(server.services, order, { ...saleOf(order), saleId: 'again' });
    await noteRefusedNotice(server.services, {
      provider: 'verotel',
      fault: 'bad_signature',
      siteId: site.id,
    });
    const { strays, notices } = await read('payment-problems');
    expect([...strays, ...notices]).toMatchObject([{ reason: 'paid_twice' }, { fault: 'bad_signature' }]);

    for (const on of [server.site, site]) {
      const answers = [
        await finance.post(at('payment-problems/strays/dealt-with', on), strays[0]),
        await finance.post(at('payment-problems/notices/dealt-with', on), notices[0]),
      ];
      expect(answers.map(({ status }) => status)).toEqual(on === site ? [204, 204] : [404, 404]);
    }
    expect(await read('payment-problems')).toEqual({ strays: [], notices: [] });
  });

  test("nothing is reached through another site's address", async () => {
    const order = await buy();
    await refund(order, '1', 999);
    const [{ id }] = (await read('refunds')).rows;
    const terms = { code: 'OURS', percentage: '5', expires: '2027-01-01', validity: 'once', version: 0 };
    const code = (await finance.post(at('discount-codes'), terms)).body.id;

    for (const [method, path, body] of [
      ['get', `orders/${order.id}`],
      ['post', `orders/${order.id}/refunds`, { amount: '1', refundable: 899 }],
      ['post', `refunds/${id}/paid`],
      ['put', `discount-codes/${code}`, terms],
      ['delete', `discount-codes/${code}`],
    ]) {
      expect((await finance[method](at(path, server.site), body)).status).toBe(404);
    }
    for (const path of ['orders', 'refunds', 'revenue', 'discount-codes']) {
      expect((await finance.get(at(path, server.site))).body.total).toBe(0);
    }
  });
});

describe('revenue', () => {
  test("it is net of what went back, by the site's days, and keeps currencies apart", async () => {
    await priceInPounds();
    server.setTime('2026-06-15T21:59:00Z');
    const [first, second] = [await buy(), await buy({ size: 1 })];
    await buy({ country: 'GB' });
    await place();
    server.setTime('2026-06-15T22:00:00Z');
    await reverse(first, 'chargeback');
    await reverse(second, 'refund', { amount: 500 });
    await reverse(second, 'refund', { saleId: 'a stray one', transactionId: 'other' });
    finance = await aStaffMember(server, 'finance');

    expect((await csvOf('revenue?format=csv')).map((row) => Object.values(row).join(' '))).toEqual([
      '2026-06-15 card EUR 2 29.98 0 0 29.98 5.2',
      '2026-06-15 card GBP 1 8.5 0 0 8.5 1.42',
      '2026-06-16 card EUR 0 0 5 9.99 -14.99 -2.6',
    ]);
    expect((await read('revenue/summary?from=2026-06-14')).currencies).toMatchObject([
      {
        currency: 'EUR',
        net: 1499,
        days: [{ value: 0 }, { value: 2998 }, { value: -1499 }],
        methods: [{ net: 1499 }],
      },
      { currency: 'GBP', net: 850 },
    ]);
    expect((await read('revenue?from=2026-06-16&to=2026-06-15')).error).toBe('invalid_period');
  });

  test('checkouts count towards the release that the buyer was served', async () => {
    await startWith(server, [aBuild('shell', 's1'), aBuild('mf-payments', 'p1')]);
    expect(await servedTo(member, 'mf-payments')).toBe('p1');
    await buy();
    await place();
    await closeUnpaid(server.services.db, (await place()).id, 'failed');
    const team = await Team.create(server);
    await team.publish(aBuild('mf-payments', 'p2'));
    await team.promote('mf-payments', 'p2', { percent: 25 });

    expect((await read('revenue/summary')).releases).toMatchObject([
      {
        release: 'p1',
        role: 'live',
        traffic: 0.75,
        started: 3,
        open: 1,
        paid: 1,
        share: 0.5,
        range: [expect.closeTo(0.0945, 3), expect.closeTo(0.9055, 3)],
      },
      { release: 'p2', role: 'canary', traffic: 0.25, started: 0, share: null },
    ]);
  });
});

describe('the check of the ledger', () => {
  const book = (amount, reason, cause) =>
    `insert into ledger (account_id, amount, reason, cause_id, created_at) values (${member.id}, ${amount}, '${reason}', '${cause}', now())`;
  const change = (order, set) => `update orders set ${set} where id = '${order.id}'`;
  const faultsOfMember = async () =>
    (await verifyLedger(server.services.db)).filter(({ account }) => account === member.id);

  test('finds nothing after sales, spending, refunds and a chargeback that the balance cannot cover', async () => {
    const order = await buy();
    await spendCredits(server.services, member.id, 30, { reason: 'message', id: order.id });
    await reverse(order, 'chargeback');
    expect(await verifyLedger(server.services.db)).toEqual([]);
  });

  test.each([
    [
      'balance',
      'The balance is 36, but its ledger rows add up to 35.',
      () => `update accounts set credits = 36 where id = ${member.id}`,
    ],
    ['overdrawn', 'fell below zero', ({ id }) => book(-36, 'message', id)],
    ['order_credits', 'is for 60 credits, but 25 were booked', (order) => change(order, 'credits = 60')],
    [
      'order_credits',
      'were never booked',
      (_, open) => change(open, `status = 'completed', completed_at = now()`),
    ],
    ['unpaid_credits', 'which was never paid', (_, open) => book(25, 'order', open.id)],
    [
      'order_status',
      'is completed, but has no time of payment',
      (_, open) => change(open, `status = 'completed'`),
    ],
    [
      'taken_back',
      'is refunded with 0 of its 25 credits undone',
      (order) => change(order, `status = 'refunded'`),
    ],
    ['taken_without_cause', 'for no refund of this account', () => book(-5, 'refund', 999_999)],
    [
      'money_returned',
      'is refunded, but 0 of its 999',
      (order) => change(order, `status = 'refunded', reversed_credits = 25`),
    ],
  ])('finds a planted fault of %s: %s', async (kind, words, plant) => {
    await run(plant(await buy(), await place()));
    expect(await faultsOfMember()).toContainEqual({
      kind,
      account: member.id,
      message: expect.stringContaining(words),
    });
  });

  test('counts the faults that it does not name, and answers the command line', async () => {
    const other = await server.member({}, site);
    await run(`update accounts set credits = 0 where id in (${member.id}, ${other.id})`);
    const [, rest] = await verifyLedger(server.services.db, 1);
    expect(rest).toEqual({ kind: 'balance', account: null, message: expect.stringMatching(/^And \d+ more/) });

    const { body } = await (await Team.create(server, 'auditor')).call('get', 'ledger-check');
    expect(body.faults).toContainEqual(expect.objectContaining({ kind: 'balance', account: other.id }));
  });
});
