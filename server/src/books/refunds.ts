import type { BookedRefund, ParsedInputOf } from '@kindling/shared/contract';
import { readAmount } from '@kindling/shared/rules';
import { and, count, desc, eq } from 'drizzle-orm';
import { only } from '../base/database';
import { notFound, requireSound, StaffRefusal } from '../base/refusal';
import { profiles } from '../members/tables';
import type { OfficeContext } from '../office/access';
import { holding, offsetOf } from '../office/paging';
import { refundableAmount, requestRefund, settleRefundByHand } from '../payments/refunds';
import { withOrderLocked } from '../payments/reversals';
import { orders, refunds } from '../payments/tables';
import { during } from './days';
import { inFigures } from './money';
import { orderOnSite } from './orders';

type Wish = ParsedInputOf<'POST /api/admin/sites/{site}/orders/{id}/refunds'>['body'];

export async function refundOrder(tx: OfficeContext, id: string, wish: Wish): Promise<void> {
  await withOrderLocked(tx, await orderOnSite(tx, id), async (_, order) => {
    const left = await refundableAmount(tx.db, order);
    if (left === 0) throw new StaffRefusal(409, 'not_refundable', 'Nothing of this order is left to refund.');
    if (left !== wish.refundable) {
      const message =
        'A part of this order was refunded after you opened it. Nothing was done: reload to see it.';
      throw new StaffRefusal(409, 'changed_meanwhile', message);
    }
    const { value: amount = 0, fault } = readAmount(wish.amount, order.currency);
    const outOfRange =
      (amount < 1 || amount > left) && `Give an amount up to ${inFigures(left, order.currency)}.`;
    requireSound({ amount: fault ? `This ${fault}` : outOfRange });

    // The share is of all refunds together, so that roundings do not add up.
    const share = Math.floor((order.credits * (order.amount - left + amount)) / order.amount);
    await requestRefund(tx, order, {
      amount,
      credits: Math.max(0, share - order.reversedCredits),
      cause: 'staff',
    });
    tx.audit.subject = order.accountId;
    tx.audit.details = `${inFigures(amount, order.currency)} of order ${id}.`;
  });
}

export async function markRefundPaid(tx: OfficeContext, id: number): Promise<void> {
  const read = () => tx.db.select().from(refunds).where(eq(refunds.id, id));
  const [known] = await read();
  if (!known) throw notFound();
  await withOrderLocked(tx, await orderOnSite(tx, known.orderId), async (_, order) => {
    const { status, amount, paidAmount } = only(await read());
    if (status !== 'manual') {
      const message =
        status === 'paid' ? 'This refund has been paid already.' : 'The provider is paying this refund.';
      throw new StaffRefusal(409, 'not_waiting', message);
    }
    await settleRefundByHand(tx, order, id);
    tx.audit.subject = order.accountId;
    tx.audit.details = `${inFigures(amount - paidAmount, order.currency)} of order ${order.id}.`;
  });
}

/** Those that wait for staff come first, and then the newest. */
export async function searchRefunds(
  { db, site }: OfficeContext,
  query: ParsedInputOf<'GET /api/admin/sites/{site}/refunds'>['query'],
): Promise<{ rows: BookedRefund[]; total: number }> {
  const wanted = and(
    eq(orders.siteId, site.id),
    holding(query.q, orders.id, orders.saleId, profiles.name),
    query.status && eq(refunds.status, query.status),
    during(site, refunds.createdAt, query),
  );
  const [ofOrder, ofBuyer] = [eq(orders.id, refunds.orderId), eq(profiles.id, orders.accountId)];
  const found = await db
    .select({ refund: refunds, order: orders, member: profiles.name })
    .from(refunds)
    .innerJoin(orders, ofOrder)
    .innerJoin(profiles, ofBuyer)
    .where(wanted)
    .orderBy(desc(eq(refunds.status, 'manual')), desc(refunds.createdAt), refunds.id)
    .limit(query.per_page)
    .offset(offsetOf(query));
  const { total } = only(
    await db
      .select({ total: count() })
      .from(refunds)
      .innerJoin(orders, ofOrder)
      .innerJoin(profiles, ofBuyer)
      .where(wanted),
  );
  const rows = found.map(({ refund, order, member }) => ({
    ...refund,
    created_at: refund.createdAt.toISOString(),
    order: order.id,
    member_id: order.accountId,
    member,
    method: order.method,
    sale_id: order.saleId,
    currency: order.currency,
    owed: refund.amount - refund.paidAmount,
    paid_at: refund.paidAt?.toISOString() ?? null,
  }));
  return { rows, total };
}
