import { eq } from 'drizzle-orm';
import { DAY, fromNow, HOUR } from '../../base/clock';
import { only } from '../../base/database';
import { spendCredits } from '../../credits/ledger';
import type { SiteServices } from '../../http/context';
import { settleReversal, settleSale } from '../../payments/settlement';
import { noteRefusedNotice } from '../../payments/strays';
import { orders, refunds, type OrderRow, type RefundRow } from '../../payments/tables';
import { saleIdOf } from '../verotel/sales';

function goBack(
  then: SiteServices,
  order: OrderRow,
  kind: 'refund' | 'chargeback',
  amount: number,
): Promise<void> {
  const { id, currency } = order;
  return settleReversal(then, order, {
    kind,
    amount,
    currency,
    saleId: saleIdOf(id),
    transactionId: `demo-${kind}`,
  });
}

/** As `requestRefund` does, but without the job that would ask the provider. */
async function promise(
  then: SiteServices,
  order: OrderRow,
  cause: RefundRow['cause'],
  part: number,
): Promise<number> {
  const [amount, credits] = [Math.round(order.amount * part), Math.floor(order.credits * part)];
  const note = part < 1 && cause === 'withdrawal' ? 'The provider did not take this refund.' : null;
  const draft = { orderId: order.id, amount, credits, cause, note, status: 'manual' as const };
  const { id } = only(
    await then.db
      .insert(refunds)
      .values({ ...draft, createdAt: then.clock.now() })
      .returning(),
  );
  await then.db.update(orders).set({ reversedCredits: credits }).where(eq(orders.id, order.id));
  await spendCredits(then, order.accountId, credits, { reason: 'refund', id });
  return amount;
}

const SETBACKS: ((then: SiteServices, order: OrderRow) => Promise<unknown>)[] = [
  async (then, order) => goBack(then, order, 'refund', await promise(then, order, 'withdrawal', 1)),
  (then, order) => goBack(then, order, 'chargeback', order.amount),
  async (then, order) => goBack(then, order, 'refund', await promise(then, order, 'staff', 0.5)),
  async (then, order) => goBack(then, order, 'refund', await promise(then, order, 'staff', 1)),
  (then, { siteId, id }) =>
    noteRefusedNotice(then, { provider: 'verotel', fault: 'bad_signature', siteId, orderId: id }),
  (then, order) =>
    settleSale(then, order, {
      saleId: saleIdOf(`${order.id} again`),
      amount: order.amount,
      currency: order.currency,
    }),
  (then, order) => promise(then, order, 'withdrawal', 0.8),
];

/** Refunds, a chargeback and some work for staff, spread over the month's card payments. */
export async function insertSetbacks(tx: SiteServices, paid: OrderRow[]): Promise<void> {
  const settled = paid.filter(
    ({ method, createdAt }) => method === 'card' && createdAt < fromNow(tx.clock, -DAY),
  );
  const step = Math.max(1, Math.floor(settled.length / SETBACKS.length));
  for (const [index, setback] of SETBACKS.entries()) {
    const order = settled[(index + 1) * step - 1];
    if (!order) return;
    await setback({ ...tx, clock: { now: () => new Date(order.createdAt.getTime() + 20 * HOUR) } }, order);
  }
}
