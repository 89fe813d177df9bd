import type { FastifyReply, FastifyRequest } from 'fastify';
import { decisionOf, priceOf, refuse, showPayment, type Decision } from '../payments/choices';
import { Fault } from './faults';
import { changeOrder, findOrder, pageOf, presentCapture, presentOrder, stageOf, type Order } from './orders';
import { returnRest, sendEvent, type PayPal } from './webhooks';

const FUNDS = {
  approve: 'good',
  leave: 'good',
  decline: 'declined',
  pending: 'slow',
  dispute: 'disputed',
} as const;

function backTo(address: string, { id }: Order): string {
  const url = new URL(address);
  url.searchParams.append('token', id);
  return url.href;
}

/** Gives where the buyer goes next. */
async function carryOut(paypal: PayPal, before: Order, decision: Decision): Promise<string> {
  switch (decision) {
    case 'cancel':
      return backTo(before.cancelUrl, before);
    case 'refund':
    case 'chargeback':
      await returnRest(paypal, before, decision === 'refund' ? 'REFUNDED' : 'REVERSED');
      return pageOf(before);
    case 'settle':
    case 'deny': {
      const status = decision === 'settle' ? 'COMPLETED' : 'DECLINED';
      const order = await changeOrder(paypal, before.id, ({ capture }) =>
        capture?.status === 'PENDING' ? { capture: { ...capture, status } } : {},
      );
      await sendEvent(paypal, order, `PAYMENT.CAPTURE.${status}`, presentCapture(paypal.url, order));
      return backTo(order.returnUrl, order);
    }
    default: {
      const order = await changeOrder(paypal, before.id, ({ funds }) => ({
        funds: funds ?? FUNDS[decision],
      }));
      // PayPal always sends this event, but seconds after a buyer who returns has been served.
      if (decision !== 'leave') return backTo(order.returnUrl, order);
      await sendEvent(paypal, order, 'CHECKOUT.ORDER.APPROVED', presentOrder(paypal.url, order));
      return pageOf(order);
    }
  }
}

export async function checkout(
  paypal: PayPal,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const { token } = request.query as { token?: unknown };
  const order = await findOrder(paypal, String(token)).catch((error: unknown) => {
    if (!(error instanceof Fault)) throw error;
  });
  if (!order) return refuse(reply, 404, 'This order is unknown, or has expired.');

  const stage = stageOf(order);
  const siteUrl = backTo(order.returnUrl, order);
  if (request.method === 'POST') {
    const decision = decisionOf(request, stage);
    return reply.redirect(decision ? await carryOut(paypal, order, decision) : siteUrl, 303);
  }
  const { amount, description = '' } = order.unit;
  const price = priceOf(amount.value, amount.currency_code);
  return showPayment(reply, { stage, method: 'PayPal', description, price, siteUrl });
}
