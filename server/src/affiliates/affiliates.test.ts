import { POSTBACK_EVENTS } from '@kindling/shared/rules';
import { activate } from '../accounts/activation';
import { DAY, HOUR, MINUTE } from '../base/clock';
import { inTransaction, only } from '../base/database';
import { auditLog } from '../office/tables';
import { bundlesIn } from '../payments/bundles';
import { settleReversal, settleSale } from '../payments/settlement';
import { orders } from '../payments/tables';
import { aStaffMember, PASSWORD, testServer } from '../testing';
import { eraseMemberNow } from '../testing/erasure';
import { aLander } from '../testing/landers';
import { testReceiver } from '../testing/receiver';
import { tracesOf } from '../testing/traces';
import { sendPostbacks, sweepPostbacks } from './delivery';

const receiver = testReceiver();
const server = testServer(() => ({ env: { POSTBACK_ALLOWED_HOSTS: ` 127.0.0.1:${receiver.port}, ` } }));

let count = 0;
let site, marketer, network;

const at = (path, on = site) => `/api/admin/sites/${on.id}/${path}`;
const ctx = () => ({ ...server.services, site });
const addressWith = (query) => `http://127.0.0.1:${receiver.port}/?${query}`;
const forAll = (query) => Object.fromEntries(POSTBACK_EVENTS.map((event) => [event, addressWith(query)]));
const log = async (query = '') => (await marketer.get(at(`postbacks${query}`))).body.rows;
const listed = async () => (await marketer.get(at('networks'))).body.networks[0];
const change = async (changes) =>
  marketer.put(at(`networks/${network}`), { ...(await listed()), ...changes });
const beDown = () => (receiver.answer = (_, response) => response.writeHead(503).end('Busy\0'));

beforeEach(async () => {
  site = await server.addSite({ signups: 'with_trafficsource' });
  marketer = await aStaffMember(server, 'marketing');
  const postbacks = forAll('{event}={amount}{currency}&c={clickid}');
  network = (await marketer.post(at('networks'), { code: ' Acme ', name: 'Acme', postbacks })).body.id;
});

function signUp(browser, more) {
  const form = { name: `Newcomer ${++count}`, password: PASSWORD, date_of_birth: '1975-05-11' };
  return browser.post('/api/signup', { ...form, email: `new-${count}@example.com`, ...more });
}

async function arrive(clickid = 'c1') {
  const browser = server.visitor(site);
  await browser.get(`/api/settings.php?network=ACME&clickid=${encodeURIComponent(clickid)}`);
  return (await signUp(browser)).body.user?.profile.id;
}

async function anOrder(accountId) {
  const [{ id: bundleId, credits, amount, currency }] = await bundlesIn(ctx(), 'NL');
  const priced = { bundleId, credits, amount, currency, country: 'NL', method: 'card', status: 'pending' };
  const draft = { ...priced, siteId: site.id, accountId, createdAt: server.services.clock.now() };
  const order = only(await server.services.db.insert(orders).values(draft).returning());
  const sale = { saleId: order.id, amount, currency };
  return {
    id: order.id,
    pay: (services = server.services) => settleSale(services, order, sale),
    reverse: (kind, returned) =>
      settleReversal(server.services, order, { ...sale, kind, amount: returned, transactionId: kind }),
  };
}

/** What has arrived since the last look, once all that is due was sent. */
async function heard() {
  await server.runJobs();
  await sendPostbacks.run(server.services, {});
  return receiver.received.splice(0).sort();
}

describe('postbacks', () => {
  test('tell of each event once, with the click and the amount', async () => {
    const id = await arrive('a b&c');
    expect(await heard()).toEqual(['/?signup=0.00&c=a%20b%26c']);
    await activate(ctx(), id);
    await activate(ctx(), id);
    expect(await heard()).toEqual(['/?confirmed=0.00&c=a%20b%26c']);

    const first = await anOrder(id);
    await Promise.all([first.pay(), first.pay()]);
    expect(await heard()).toEqual(['/?first_sale=9.99EUR&c=a%20b%26c', '/?sale=9.99EUR&c=a%20b%26c']);
    await first.reverse('refund', 999);
    await first.reverse('refund', 999);
    await (await anOrder(id)).pay();
    expect(await heard()).toEqual(['/?refund=9.99EUR&c=a%20b%26c', '/?sale=9.99EUR&c=a%20b%26c']);
  });

  test('wait with a refund for its sale, and never return more than was paid', async () => {
    await change({
      postbacks: { refund: addressWith('{amount}&{sale_id}'), sale: addressWith('sale&{sale_id}') },
    });
    const order = await anOrder(await arrive());
    await order.reverse('refund', 300);
    expect(await heard()).toEqual([]);
    await order.pay();
    await order.reverse('chargeback', 999);

    const told = await heard();
    const [, saleId] = told[0].split('&');
    expect(saleId).toMatch(/^\w{24}$/);
    expect(told).toEqual([`/?3.00&${saleId}`, `/?6.99&${saleId}`, `/?sale&${saleId}`]);
  });

  test('are undone with their cause', async () => {
    const order = await anOrder(await arrive());
    const undone = inTransaction(server.services, async (tx) => {
      await order.pay(tx);
      throw new Error('Undone');
    });
    await expect(undone).rejects.toThrow('Undone');
    expect(await heard()).toEqual(['/?signup=0.00&c=c1']);
  });

  test('leave once when two workers send at the same time', async () => {
    await arrive();
    await Promise.all([1, 2].map(() => sendPostbacks.run(server.services, {})));
    expect(await heard()).toHaveLength(1);
  });

  test('are tried seven times, and by hand at the mended address', async () => {
    beDown();
    await arrive();
    expect(await heard()).toHaveLength(1);
    for (const pause of [MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR, DAY]) {
      server.passTime(pause - 1);
      expect(await heard()).toHaveLength(0);
      server.passTime(1);
      expect(await heard()).toHaveLength(1);
    }
    marketer = await aStaffMember(server, 'marketing');
    const [entry] = await log();
    expect(entry).toMatchObject({ status: 'failed', attempts: 7, outcome: 'HTTP 503 Busy', may_retry: true });
    expect((await listed()).failed).toBe(1);

    receiver.answer = (_, response) => response.end();
    await change({ postbacks: forAll('mended={clickid}') });
    const retry = async () => (await marketer.post(at(`postbacks/${entry.id}/retries`))).status;
    expect([await retry(), await retry()]).toEqual([204, 409]);
    expect(await heard()).toEqual(['/?mended=c1']);
    expect(await log()).toMatchObject([{ status: 'delivered', attempts: 8, may_retry: false }]);
    expect(await retry()).toBe(409);
  });

  test('keep nothing of an erased member, and stop', async () => {
    beDown();
    const id = await arrive('click-to-forget');
    await heard();
    await eraseMemberNow(server.services, id);
    server.passTime(MINUTE);

    expect(await heard()).toEqual([]);
    expect(await tracesOf(server, ['click-to-forget'])).toEqual([]);
    expect(await log()).toMatchObject([{ status: 'failed', may_retry: false }]);
  });

  test('can be searched for 90 days', async () => {
    await arrive('one');
    await activate(ctx(), await arrive('two'));
    await heard();
    expect(await log('?q=TWO&event=signup&status=delivered&code=acme')).toMatchObject([{ clickid: 'two' }]);
    expect(await log('?code=other')).toEqual([]);

    for (const [days, left] of [
      [89, 3],
      [1, 0],
    ]) {
      server.passTime(days * DAY);
      await sweepPostbacks.run(server.services, {});
      marketer = await aStaffMember(server, 'marketing');
      expect(await log()).toHaveLength(left);
    }
  });

  test('can be tested, once and with a logged answer', async () => {
    beDown();
    const { body } = await marketer.post(at(`networks/${network}/tests`), { event: 'sale', clickid: 'mine' });
    expect(body).toMatchObject({ test: true, status: 'failed', outcome: 'HTTP 503 Busy' });
    expect(await log()).toEqual([body]);
    server.passTime(MINUTE);
    expect(await heard()).toEqual(['/?sale=1.00EUR&c=mine']);
  });
});

describe('a network', () => {
  const issueKey = async () => (await marketer.post(at(`networks/${network}/key`))).body.key;
  const begin = async (key, email = 'lead@example.com') => {
    const headers = { authorization: `Bearer ${key}` };
    return (await server.visitor(site).post('/api/partner/signups', { email, clickid: 'p1' }, headers))
      .status;
  };

  test('is refused with every wrong field', async () => {
    const postbacks = { sale: 'https://a.example/?m={email}', refund: 'http://localhost/' };
    const draft = { code: 'ACME', name: ' ', postbacks, placeholders: { sub1: 'a&b' } };
    expect((await marketer.post(at('networks'), draft)).body.fields).toEqual({
      code: 'Another network has this code.',
      name: expect.stringContaining('Enter a name'),
      'postbacks.sale': 'Unknown macro: {email}.',
      'postbacks.refund': expect.stringContaining('not a public address'),
      'placeholders.sub1': expect.stringContaining('no space or &'),
    });
  });

  test("is saved tidily, never over another's change, and with no address in the audit log", async () => {
    expect(
      (await change({ postbacks: { sale: addressWith('secret=%7Bclickid%7D\n'), refund: '' } })).status,
    ).toBe(204);
    expect((await change({ version: 0 })).status).toBe(409);
    expect((await listed()).postbacks).toEqual({ sale: addressWith('secret={clickid}') });
    expect(JSON.stringify(await server.services.db.select().from(auditLog))).not.toContain('secret=');
  });

  test('hears of a sign-up that it began as made and confirmed', async () => {
    expect(await begin(await issueKey(), 'begun@example.com')).toBe(204);
    const [mail] = await server.mailTo('begun@example.com');
    expect(await heard()).toEqual([]);
    await signUp(server.visitor(site), { partner_token: /token=([\w-]+)/.exec(mail.text)[1] });
    expect(await heard()).toEqual(['/?confirmed=0.00&c=p1', '/?signup=0.00&c=p1']);
  });

  test('has one key, which is stored nowhere and can be revoked', async () => {
    const [old, key] = [await issueKey(), await issueKey()];
    expect([await begin(old), await begin(key), (await listed()).has_key]).toEqual([401, 204, true]);
    expect(await tracesOf(server, [key])).toEqual([]);
    await marketer.delete(at(`networks/${network}/key`));
    expect([await begin(key), (await listed()).has_key]).toEqual([401, false]);
  });

  test('that is disabled lets no one in and hears nothing', async () => {
    const [key, id] = [await issueKey(), await arrive()];
    await change({ disabled: true });
    await activate(ctx(), id);

    expect(await arrive()).toBeUndefined();
    expect(await begin(key)).toBe(403);
    expect(await heard()).toEqual([]);
    expect(await log()).toMatchObject([{ event: 'signup', outcome: 'The network is disabled.' }]);
  });

  test('is out of reach from another site', async () => {
    beDown();
    await arrive();
    await heard();
    const [other, [{ id }]] = [await server.addSite(), await log()];
    const answers = [
      await marketer.put(at(`networks/${network}`, other), await listed()),
      await marketer.post(at(`networks/${network}/key`, other)),
      await marketer.delete(at(`networks/${network}/key`, other)),
      await marketer.post(at(`networks/${network}/tests`, other), { event: 'sale' }),
      await marketer.post(at(`postbacks/${id}/retries`, other)),
    ];
    expect(answers.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404]);
    expect((await marketer.get(at('postbacks', other))).body.total).toBe(0);
    expect((await marketer.get(at('networks', other))).body.networks).toEqual([]);
  });
});

test("the link builder learns the site's mode, networks and landers", async () => {
  await aLander(server, { template: 'gallery', slug: 'summer', siteId: site.id });
  expect((await marketer.get(at('link-choices'))).body).toEqual({
    signups: 'with_trafficsource',
    networks: [{ code: 'acme', name: 'Acme', disabled: false, placeholders: {} }],
    landers: [{ template: 'gallery', slug: 'summer', live: true }],
  });
});
