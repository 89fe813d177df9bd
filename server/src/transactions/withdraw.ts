import { loadMember, lockMember } from '../accounts/member';
import { inTransaction } from '../base/database';
import { notFound, Refusal } from '../base/refusal';
import type { MemberServices } from '../http/context';
import { findOrder } from '../payments/orders';
import { requestRefund } from '../payments/refunds';
import type { RefundRow } from '../payments/tables';
import { withdrawalMail } from './mails';
import { withdrawableOrders } from './withdrawable';

/**
 * Takes back an order's unspent credits, and asks for their share of the price to be refunded.
 * `expectedAmount` is the refund that the member agreed to, which spending meanwhile would have changed.
 */
export function withdraw(ctx: MemberServices, orderId: string, expectedAmount?: number): Promise<RefundRow> {
  return inTransaction(ctx, async (tx) => {
    await lockMember(tx.db, tx.member.id);
    const member = await loadMember(tx.db, tx.member.id);
    const order = await findOrder(tx.db, orderId);
    if (order?.accountId !== member.id) throw notFound();
    const terms = (await withdrawableOrders({ ...tx, member })).find(({ id }) => id === order.id);
    if (!terms) throw new Refusal(409, 'not_withdrawable');
    const { unspent_credits: credits, refund: amount } = terms;
    if ((expectedAmount ?? amount) !== amount) throw new Refusal(409, 'refund_changed');

    await tx.jobs.enqueue(tx.db, withdrawalMail, { order: order.id });
    return requestRefund(tx, order, { amount, credits, cause: 'withdrawal' });
  });
}
