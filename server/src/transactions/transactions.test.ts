import { eq } from 'drizzle-orm';
import { DAY, HOUR, SECOND } from '../base/clock';
import { inTransaction } from '../base/database';
import { addCompany } from '../companies/company';
import { spendCredits } from '../credits/ledger';
import { saveBundles } from '../payments/bundles';
import { findOrder } from '../payments/orders';
import { settleReversal, settleSale } from '../payments/settlement';
import { refunds } from '../payments/tables';
import { testServer } from '../testing';

// Without a Control Center login no provider is asked, so a refund stays pending until a test reports it.
const server = testServer({
  env: { VEROTEL_URL: 'https://verotel.example', VEROTEL_SHOP_ID: '1234', VEROTEL_SIGNATURE_KEY: 'secret' },
});

let causes = 0;
const spend = (member, credits) =>
  spendCredits(server.services, member.id, credits, { reason: 'message', id: -++causes });
const userOf = async (member) => (await member.get('/api/user.php')).body.user;
const shown = async (member, { id }) => (await member.get(`/api/transactions/${id}`)).body.transaction;
const withdraw = (member, { id }, body = {}) => member.post(`/api/transactions/${id}/withdrawal`, body);
const saleOf = ({ id, amount, currency }) => ({ saleId: id, amount, currency });

async function order(member, credits, more = {}) {
  const { id } = (await member.get('/api/bundles')).body.bundles.find((bundle) => bundle.credits === credits);
  server.passTime(SECOND);
  const { body } = await member.post('/api/orders', { bundle: id, method: 'card', ...more });
  return findOrder(server.services.db, body.order.id);
}

async function buy(member, credits, more = {}, sale = {}) {
  const placed = await order(member, credits, more);
  await settleSale(server.services, placed, { ...saleOf(placed), ...sale });
  return placed;
}

const payBack = (paid, amount) =>
  settleReversal(server.services, paid, {
    ...saleOf(paid),
    amount,
    kind: 'refund',
    transactionId: String(++causes),
  });

describe('the outcome', () => {
  test('is all that anyone but the buyer learns, and only on the order’s site', async () => {
    const member = await server.member();
    const { id } = await buy(member, 25);
    const path = `/api/transactions/${id}`;

    for (const other of [server.visitor(), await server.member()]) {
      expect((await other.get(path)).body).toEqual({ status: 'completed', transaction: null });
    }
    expect((await member.get(path)).body.transaction).toMatchObject({ credits: 25, amount: 999 });
    expect((await server.visitor(await server.addSite()).get(path)).status).toBe(404);
  });
});

describe('a receipt', () => {
  test('names the company and the VAT, and is mailed once however often the sale is reported', async () => {
    const company = { name: 'Vonk B.V.', address: 'Kade 1', city: 'Delft', country: 'NL' };
    const company_id = await addCompany(server.services, {
      ...company,
      registrationNumber: '12345678',
      vatNumbers: ['NL001B01'],
    });
    const member = await server.member({ country: 'NL' }, await server.addSite({ company_id }));
    const placed = await order(member, 150, { code: 'TIMEBONUS25' });
    const report = () => settleSale(server.services, placed, saleOf(placed));
    await Promise.all([report(), report()]);
    await report();

    expect((await member.get(`/api/transactions/${placed.id}/receipt`)).body).toMatchObject({
      transaction: { amount: 3374, discount: 1125 },
      company,
      buyer: { email: member.email },
      vat: { percentage: 21, amount: 586 },
    });
    const mails = await server.mailTo(member.email);
    expect(mails.map(({ subject }) => subject)).toEqual(['Your receipt']);
    for (const part of ['150 credits', 'Total: €33.74', '21% VAT: €5.86', 'NL001B01', 'For 14 days']) {
      expect(mails[0].text).toContain(part);
    }
  });

  test('has the next number of its site, also after a sale that was rolled back', async () => {
    const [site, other] = [await server.addSite(), await server.addSite()];
    const buyers = await Promise.all([site, site, site, other].map((home) => server.member({}, home)));
    const undone = await order(buyers[0], 25);
    const failing = inTransaction(server.services, async (tx) => {
      await settleSale(tx, undone, saleOf(undone));
      throw new Error('Rolled back');
    });
    await expect(failing).rejects.toThrow('Rolled back');

    const numbers = await Promise.all(
      buyers.map(async (buyer) => {
        const { id } = await buy(buyer, 25);
        return (await buyer.get(`/api/transactions/${id}/receipt`)).body.number;
      }),
    );

    expect([numbers.slice(0, 3).sort(), numbers[3]]).toEqual([[1, 2, 3], 1]);
    expect((await server.mailTo(buyers[3].email))[0].text).toContain('Receipt number: 1\n');
  });

  test('exists only for a paid order, and only for its buyer', async () => {
    const member = await server.member();
    const [unpaid, paid] = [await order(member, 25), await buy(member, 25)];
    expect((await member.get(`/api/transactions/${unpaid.id}/receipt`)).status).toBe(404);
    expect((await (await server.member()).get(`/api/transactions/${paid.id}/receipt`)).status).toBe(404);
  });
});

describe('the history', () => {
  test('pages the member’s own orders, newest first', async () => {
    const member = await server.member();
    const first = await buy(member, 60);
    for (let count = 0; count < 20; count++) await order(member, 25);

    expect((await member.get('/api/transactions')).body.transactions).toHaveLength(20);
    expect((await member.get('/api/transactions?page=2')).body).toMatchObject({
      transactions: [{ id: first.id, withdrawable: { credits: 60, amount: 1999 } }],
      pages: 2,
    });
    expect((await (await server.member()).get('/api/transactions')).body.transactions).toEqual([]);
  });

  test('says where each credit came from and went, with the balance after it', async () => {
    const [member, partner] = [await server.member(), await server.member({ name: 'Noor' })];
    await member.post(`/api/members/${partner.id}/messages`, { text: 'Hello there' });
    await buy(member, 25);

    expect((await member.get('/api/credit-history')).body.entries).toMatchObject([
      { reason: 'order', amount: 25, balance: 33, partner: null },
      { reason: 'message', amount: -2, balance: 8, partner: { name: 'Noor', fictional: false } },
      { reason: 'signup', amount: 10, balance: 10 },
    ]);
    await partner.post('/api/account/deletion', { reason: 'other' });
    expect(JSON.stringify((await member.get('/api/credit-history')).body)).not.toContain('Noor');
  });
});

describe('repeating', () => {
  const repeatOf = async (member) => (await member.get('/api/repeat-order')).body.repeat;

  test('gives the last completed order at today’s price, with the saved card', async () => {
    const site = await server.addSite();
    const reprice = (drafts) => saveBundles({ ...server.services, site }, null, 'EUR', drafts);
    const member = await server.member({}, site);
    expect(await repeatOf(member)).toBeNull();
    const card = { token: 'one-click', brand: 'VISA', lastDigits: '4242' };
    await buy(member, 60, { code: 'TIMEBONUS25' }, { card });
    await order(member, 25);
    await reprice([{ credits: 60, amount: 2199 }]);

    expect(await repeatOf(member)).toMatchObject({
      bundle: { credits: 60, amount: 2199 },
      method: 'card',
      card: { brand: 'VISA', last_digits: '4242' },
      offers: [],
    });
    await reprice([{ credits: 70, amount: 2199 }]);
    expect(await repeatOf(member)).toBeNull();
  });
});

describe('withdrawing', () => {
  test('counts free credits as spent first, then the oldest order’s', async () => {
    const member = await server.member();
    const [older, newer] = [await buy(member, 60), await buy(member, 25)];
    await spend(member, 10);
    expect((await shown(member, older)).withdrawable).toMatchObject({ credits: 60, amount: 1999 });
    await spend(member, 65);

    expect((await shown(member, newer)).withdrawable).toMatchObject({ credits: 20, amount: 799 });
    expect((await withdraw(member, older)).body.error).toBe('not_withdrawable');
  });

  test('takes the unspent credits at once and only once, and is pending until it is paid back', async () => {
    const member = await server.member();
    const paid = await buy(member, 60);
    await spend(member, 30);
    await buy(member, 25);
    const answers = await Promise.all([withdraw(member, paid), withdraw(member, paid)]);

    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await shown(member, paid)).toMatchObject({
      withdrawal: { credits: 40, amount: 1333 },
      refund_pending: 1333,
      withdrawable: null,
    });
    expect((await userOf(member)).credits).toBe(25);
    const confirmations = (await server.mailTo(member.email)).filter((mail) =>
      /withdrawal/.test(mail.subject),
    );
    expect(confirmations).toHaveLength(1);
    expect(confirmations[0].text).toContain('40 unspent credits, and will refund €13.33');

    await payBack(paid, 1333);
    expect(await shown(member, paid)).toMatchObject({ refund_pending: 0, refunded: 1333 });
    expect((await userOf(member)).credits).toBe(25);
  });

  test('in full leaves the free credits, and ends premium once it is paid back', async () => {
    const member = await server.member();
    const paid = await buy(member, 25);
    await withdraw(member, paid);
    await payBack(paid, 999);
    expect((await shown(member, paid)).status).toBe('refunded');
    expect(await userOf(member)).toMatchObject({ credits: 10, paid_user: false });
  });

  test('does nothing at another refund than the member saw, nor for another member', async () => {
    const member = await server.member();
    const paid = await buy(member, 25);
    await spend(member, 12);

    expect((await withdraw(member, paid, { expected_amount: 999 })).body.error).toBe('refund_changed');
    expect((await withdraw(await server.member(), paid)).status).toBe(404);
    expect(await server.services.db.$count(refunds, eq(refunds.orderId, paid.id))).toBe(0);
    expect((await userOf(member)).credits).toBe(23);
  });

  test('ends after the site’s days', async () => {
    const member = await server.member({}, await server.addSite({ refund_days: 2 }));
    const paid = await buy(member, 25);
    server.passTime(2 * DAY - HOUR);
    expect((await shown(member, paid)).withdrawable).not.toBeNull();
    server.passTime(HOUR);
    expect((await withdraw(member, paid)).body.error).toBe('not_withdrawable');
  });
});
