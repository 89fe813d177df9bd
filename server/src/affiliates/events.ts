import { createHash } from 'node:crypto';
import type { PostbackEvent } from '@kindling/shared/rules';
import { and, eq, isNotNull } from 'drizzle-orm';
import type { Services } from '../base/services';
import { reversalsOf } from '../payments/reversals';
import { orders, type OrderRow } from '../payments/tables';
import { attributions, networks } from '../tracking/tables';
import { sendPostbacks } from './delivery';
import { postbacks } from './tables';

interface Payment {
  order: OrderRow;
  amount: number;
  cause: string;
}

/** An order's own id opens its result page, so a network gets one that leads nowhere. */
function saleIdFor({ id }: OrderRow): string {
  return createHash('sha256').update(id).digest('hex').slice(0, 24);
}

/** Call it in the transaction of the event itself, so that neither exists without the other. */
async function queue(
  tx: Services,
  accountId: number,
  event: PostbackEvent,
  payment?: Payment,
): Promise<void> {
  const [from] = await tx.db
    .select({ network: networks, source: attributions.source })
    .from(attributions)
    .innerJoin(networks, eq(networks.id, attributions.networkId))
    .where(and(eq(attributions.accountId, accountId), eq(networks.disabled, false)));
  if (!from?.network.postbacks[event]) return;

  await tx.db
    .insert(postbacks)
    .values({
      networkId: from.network.id,
      accountId,
      event,
      cause: payment?.cause ?? 'account',
      values: { ...from.source, ...(payment && { sale_id: saleIdFor(payment.order) }) },
      amount: payment?.amount,
      currency: payment?.order.currency,
      status: 'sending',
      dueAt: tx.clock.now(),
      createdAt: tx.clock.now(),
    })
    .onConflictDoNothing();
  await tx.jobs.enqueue(tx.db, sendPostbacks, {});
}

export function postBackJoining(
  tx: Services,
  accountId: number,
  event: 'signup' | 'confirmed',
): Promise<void> {
  return queue(tx, accountId, event);
}

/** Tells of the money that went back, or only of one reversal. Together they never exceed the sale. */
export async function postBackRefunds(
  tx: Services,
  order: OrderRow,
  saleId: string,
  only?: number,
): Promise<void> {
  const known = await reversalsOf(tx, order, saleId);
  let left = order.amount;
  for (const reversal of known) {
    const amount = Math.min(reversal.amount, left);
    left -= amount;
    if (amount > 0 && reversal.id === (only ?? reversal.id)) {
      await queue(tx, order.accountId, 'refund', { order, amount, cause: String(reversal.id) });
    }
  }
}

/** For an order that has just been completed. News of its refund may have come first. */
export async function postBackSale(tx: Services, order: OrderRow, saleId: string): Promise<void> {
  const { accountId } = order;
  const payment = { order, amount: order.amount, cause: order.id };
  const paid = await tx.db.$count(
    orders,
    and(eq(orders.accountId, accountId), isNotNull(orders.completedAt)),
  );
  if (paid === 1) await queue(tx, accountId, 'first_sale', payment);
  await queue(tx, accountId, 'sale', payment);
  await postBackRefunds(tx, order, saleId);
}
