import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { loadMember } from '../accounts/member';
import { Refusal } from '../base/refusal';
import { spendCredits } from '../credits/ledger';
import { ledger } from '../credits/tables';
import { verifyLedger } from '../credits/verify';
import { testServer } from '../testing';
import { toDecimal } from './money';
import { closeUnpaid, findOrder } from './orders';
import { amountOwed, requestRefund } from './refunds';
import { strayPayments } from './tables';
import { sign } from './verotel/signature';

const KEY = 'test-secret';
const ORDERS = 3;
const FREE_CREDITS = 10;

const server = testServer({
  env: { VEROTEL_URL: 'https://verotel.example', VEROTEL_SHOP_ID: '1234', VEROTEL_SIGNATURE_KEY: KEY },
});

const often = (weight, ...kinds) => ({ weight, arbitrary: fc.constantFrom(...kinds) });

/** Few orders and parts, so that the same news often comes again, early or late. */
const step = fc.record({
  kind: fc.oneof(
    often(5, 'sale'),
    often(6, 'refund', 'promise', 'spend'),
    often(3, 'chargeback', 'fail', 'cancel', 'second sale', 'wrong amount', 'bad signature'),
  ),
  slot: fc.nat(ORDERS - 1),
  part: fc.nat(1),
  credits: fc.integer({ min: 1, max: 40 }),
});

/** The steps of one round run at the same time. */
const history = fc.array(fc.array(step, { minLength: 1, maxLength: 4 }), { minLength: 4, maxLength: 10 });

function unlessRefused(error) {
  if (!(error instanceof Refusal)) throw error;
}

/** One member's purchases, with a record of all that the provider has said of each. */
async function aStory() {
  const member = await server.member();
  const { bundles } = (await member.get('/api/bundles')).body;
  const placed = new Map();
  const story = { member, orders: [], spent: 0, play };
  let messages = 0;

  async function place(slot) {
    const { body } = await member.post('/api/orders', { bundle: bundles[slot].id, method: 'card' });
    const order = { ...body.order, sales: [], refunds: new Map(), chargedBack: false };
    story.orders.push(order);
    return order;
  }

  async function report(order, changes, key = KEY) {
    const sale = {
      shopID: '1234',
      type: 'purchase',
      referenceID: order.id,
      saleID: '1',
      priceCurrency: 'EUR',
    };
    const fields = { ...sale, priceAmount: toDecimal(order.amount), ...changes };
    const query = new URLSearchParams({ ...fields, signature: sign(key, fields) });
    const { status } = await server.visitor().get(`/api/payments/verotel/postback?${query}`);
    expect(status).toBe(key === KEY ? 200 : 403);
  }

  async function play({ kind, slot, part, credits }) {
    const { services } = server;
    if (!placed.has(slot)) placed.set(slot, place(slot));
    const order = await placed.get(slot);
    const amount = part === 0 ? 400 : order.amount - 400;
    const actions = {
      sale: () => report(order, {}).then(() => order.sales.push('1')),
      'second sale': () => report(order, { saleID: '2' }).then(() => order.sales.push('2')),
      'wrong amount': () => report(order, { saleID: '3', priceAmount: '0.01' }),
      'bad signature': () => report(order, {}, 'guess'),
      refund: () =>
        report(order, { event: 'credit', transactionID: `r${part}`, priceAmount: toDecimal(amount) }).then(
          () => order.refunds.set(part, amount),
        ),
      chargeback: () =>
        report(order, { event: 'chargeback', transactionID: 'c' }).then(() => (order.chargedBack = true)),
      fail: () => closeUnpaid(services.db, order.id, 'failed'),
      cancel: () => closeUnpaid(services.db, order.id, 'cancelled'),
      promise: async () => {
        const wish = { amount, credits: Math.floor((order.credits * amount) / order.amount), cause: 'staff' };
        await requestRefund(services, await findOrder(services.db, order.id), wish).catch(unlessRefused);
      },
      spend: () =>
        spendCredits(services, member.id, credits, {
          reason: 'message',
          id: `${member.id}-${++messages}`,
        }).then(() => (story.spent += credits), unlessRefused),
    };
    await actions[kind]();
  }
  return story;
}

/** Gives the order's row, after checking it against what the provider said, in whatever order. */
async function checkOrder(told) {
  const { db } = server.services;
  const row = await findOrder(db, told.id);
  const strays = await db.select().from(strayPayments).where(eq(strayPayments.orderId, told.id));
  const twice = strays.filter(({ saleId }) => saleId !== '3').map(({ saleId }) => saleId);
  expect([row.saleId ?? [], twice].flat().sort()).toEqual([...new Set(told.sales)].sort());
  if (!row.saleId) return row;

  const reversible = row.saleId === '1';
  const refunded = reversible ? [...told.refunds.values()].reduce((sum, amount) => sum + amount, 0) : 0;
  const unlessChargedBack = refunded === row.amount ? 'refunded' : 'completed';
  expect(row.status).toBe(reversible && told.chargedBack ? 'charged_back' : unlessChargedBack);

  const owed = await amountOwed(db, row);
  const share = row.status === 'completed' ? (row.credits * (refunded + owed)) / row.amount : row.credits;
  expect(refunded + owed).toBeLessThanOrEqual(row.amount);
  // Each of the two parts is rounded down.
  expect(row.reversedCredits).toBeLessThanOrEqual(share);
  expect(row.reversedCredits).toBeGreaterThan(share - 2);
  return row;
}

async function checkStory({ member, orders, spent }) {
  const { db } = server.services;
  const paid = (await Promise.all(orders.map(checkOrder))).filter(({ saleId }) => saleId);
  const sum = (rows, field) => rows.reduce((total, row) => total + row[field], 0);
  const booked = await db.select().from(ledger).where(eq(ledger.accountId, member.id));
  const takenBack = -sum(
    booked.filter(({ reason }) => ['refund', 'reversal'].includes(reason)),
    'amount',
  );
  const { account, profile } = await loadMember(db, member.id);

  expect(account.credits).toBe(FREE_CREDITS + sum(paid, 'credits') - spent - takenBack);
  expect(takenBack).toBeLessThanOrEqual(sum(paid, 'reversedCredits'));
  // Only spending can have left the balance short.
  expect(sum(paid, 'reversedCredits') - takenBack).toBeLessThanOrEqual(spent);
  expect(profile.premium).toBe(paid.some(({ status }) => status === 'completed'));
  expect(await verifyLedger(db)).toEqual([]);
}

test('the books verify after any interleaving of orders, news, refunds, chargebacks and spending', async () => {
  const property = fc.asyncProperty(history, async (rounds) => {
    const story = await aStory();
    for (const round of rounds) {
      await Promise.all(round.map(story.play));
      await checkStory(story);
    }
  });
  await fc.assert(property, { seed: 20260615, numRuns: 20, endOnFailure: true });
}, 180_000);
