import { createHash } from 'node:crypto';
import { fromNow, HOUR } from '../../base/clock';
import type { Services } from '../../base/services';
import { toDecimal, toMinorUnits } from '../../payments/money';
import { priceOf, type Stage } from '../payments/choices';
import { Records, type Listed } from '../payments/records';
import { unknownResource } from './faults';

export const PATH = '/demo/paypal';

const UNPAID_LIFETIME = 3 * HOUR;
const CAPTURE_PREFIX = 'C';

export interface Money {
  currency_code: string;
  value: string;
}

export interface Refund {
  id: string;
  /** In minor units. */
  amount: number;
  invoice_id?: string;
}

export interface Order {
  id: string;
  clientId: string;
  unit: { amount: Money; custom_id?: string; invoice_id?: string; description?: string };
  returnUrl: string;
  cancelUrl: string;
  /** How the buyer's funds will behave, known once they have approved. */
  funds?: 'good' | 'declined' | 'slow' | 'disputed';
  capture?: { status: 'COMPLETED' | 'PENDING' | 'DECLINED'; requestId: string };
  refunds: Refund[];
  reversed?: boolean;
  createdAt: string;
}

export const ordersOf = (services: Services): Records<Order> => new Records(services, 'demo/paypal');

/** An id follows from the request's own, which is what makes a repeat the same resource. */
export function idFrom(...parts: string[]): string {
  return createHash('sha256').update(parts.join(' ')).digest('hex').slice(0, 16).toUpperCase();
}

export const captureIdOf = ({ id }: Order): string => CAPTURE_PREFIX + id;

export const orderIdOf = (captureId: string): string =>
  captureId.startsWith(CAPTURE_PREFIX) ? captureId.slice(CAPTURE_PREFIX.length) : '';

export const pageOf = ({ id }: Order): string => `${PATH}/checkoutnow?token=${id}`;

/** Like PayPal, it forgets an order that stays unpaid, and shows none to another app. */
export async function findOrder(services: Services, id: string, clientId?: string): Promise<Order> {
  const order = await ordersOf(services).get(id);
  if (!order || (clientId ?? order.clientId) !== order.clientId) throw unknownResource();
  if (!order.capture && new Date(order.createdAt) <= fromNow(services.clock, -UNPAID_LIFETIME))
    throw unknownResource();
  return order;
}

export function changeOrder(
  services: Services,
  id: string,
  changes: (order: Order) => Partial<Order>,
): Promise<Order> {
  return ordersOf(services).change(id, (order) => {
    if (!order) throw unknownResource();
    return { ...order, ...changes(order) };
  });
}

export function amountLeft({ unit, refunds }: Order): number {
  return refunds.reduce((left, { amount }) => left - amount, toMinorUnits(unit.amount.value));
}

export function stageOf(order: Order): Stage {
  const { capture, funds, reversed } = order;
  if (funds === 'declined' || capture?.status === 'DECLINED') return 'declined';
  if (!capture) return funds ? 'approved' : 'open';
  if (capture.status === 'PENDING') return 'pending';
  if (reversed) return 'charged back';
  return amountLeft(order) === 0 ? 'refunded' : 'paid';
}

const link = (url: string, rel: string, path: string): object => ({ rel, href: url + path, method: 'GET' });

export function presentRefund(url: string, order: Order, { id, amount, invoice_id }: Refund): object {
  return {
    id,
    status: 'COMPLETED',
    amount: { ...order.unit.amount, value: toDecimal(amount) },
    invoice_id: invoice_id ?? order.unit.invoice_id,
    custom_id: order.unit.custom_id,
    links: [
      link(url, 'self', `/v2/payments/refunds/${id}`),
      link(url, 'up', `/v2/payments/captures/${captureIdOf(order)}`),
    ],
  };
}

export function presentCapture(url: string, order: Order): object {
  const { amount, custom_id, invoice_id } = order.unit;
  const refunded = amountLeft(order) === 0 ? 'REFUNDED' : 'PARTIALLY_REFUNDED';
  return {
    id: captureIdOf(order),
    status: order.refunds.length > 0 ? refunded : order.capture?.status,
    amount,
    custom_id,
    invoice_id,
    final_capture: true,
    links: [link(url, 'up', `/v2/checkout/orders/${order.id}`)],
  };
}

export function presentOrder(url: string, order: Order): object {
  const { id, capture, funds, refunds } = order;
  const payments = capture && {
    captures: [presentCapture(url, order)],
    ...(refunds.length > 0 && { refunds: refunds.map((refund) => presentRefund(url, order, refund)) }),
  };
  const uncaptured = funds ? 'APPROVED' : 'PAYER_ACTION_REQUIRED';
  return {
    id,
    intent: 'CAPTURE',
    status: capture ? 'COMPLETED' : uncaptured,
    purchase_units: [{ reference_id: 'default', ...order.unit, payments }],
    links: [
      link(url, 'self', `/v2/checkout/orders/${id}`),
      ...(funds ? [] : [link(new URL(url).origin, 'payer-action', pageOf(order))]),
    ],
  };
}

export async function listOrders(services: Services): Promise<Listed[]> {
  const approved = (await ordersOf(services).all()).filter(({ funds }) => funds);
  return approved.map((order) => ({
    description: order.unit.description ?? order.id,
    price: priceOf(order.unit.amount.value, order.unit.amount.currency_code),
    state: `PayPal, ${stageOf(order)}`,
    page: pageOf(order),
    createdAt: order.createdAt,
  }));
}
