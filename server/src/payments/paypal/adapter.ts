import type { SiteServices } from '../../http/context';
import { keysOf } from '../keys';
import type { Checkout, Provider, RefundOutcome, Standing } from '../provider';
import type { OrderRow, RefundRow } from '../tables';
import { cutTo } from '../text';
import { PayPalClient, type PayPalAnswer } from './client';
import {
  checkoutOrder,
  moneyOf,
  movement,
  refundInvoiceId,
  reversalOf,
  saleOf,
  type CheckoutOrder,
} from './resources';

const CURRENCIES = 'AUD CAD CHF CZK DKK EUR GBP HKD ILS MXN NOK NZD PHP PLN SEK SGD THB USD'.split(' ');
const MAX_TEXT_LENGTH = 127;
const ORDERS = '/v2/checkout/orders';

/** Another call is capturing the same order, or has done so. A buyer who is told that it failed would pay again. */
const CAPTURED_ELSEWHERE = [
  'ORDER_ALREADY_CAPTURED',
  'ORDER_COMPLETION_IN_PROGRESS',
  'PREVIOUS_REQUEST_IN_PROGRESS',
  'DUPLICATE_INVOICE_ID',
];
const UNKNOWN = ['INVALID_RESOURCE_ID', 'RESOURCE_NOT_FOUND'];

function accepted({ body, issue }: PayPalAnswer): unknown {
  if (issue) throw new Error(`PayPal refused: ${issue}.`);
  return body;
}

async function startCheckout(
  client: PayPalClient,
  brand: string,
  { order, description, returnUrl, cancelUrl }: Checkout,
): Promise<{ url: string; checkoutId: string }> {
  const request = {
    intent: 'CAPTURE',
    purchase_units: [
      {
        custom_id: order.id,
        // PayPal refuses a second payment of one invoice.
        invoice_id: order.id,
        description: cutTo(MAX_TEXT_LENGTH, description),
        amount: moneyOf(order.amount, order.currency),
      },
    ],
    payment_source: {
      paypal: {
        experience_context: {
          brand_name: cutTo(MAX_TEXT_LENGTH, brand),
          shipping_preference: 'NO_SHIPPING',
          user_action: 'PAY_NOW',
          return_url: returnUrl,
          cancel_url: cancelUrl,
        },
      },
    },
  };
  const created = checkoutOrder.parse(accepted(await client.post(ORDERS, JSON.stringify(request), order.id)));
  const url = created.links.find(({ rel }) => rel === 'payer-action' || rel === 'approve')?.href;
  if (!url) throw new Error('PayPal named no page for the buyer.');
  return { url, checkoutId: created.id };
}

function standingIn({ purchase_units: [unit] }: CheckoutOrder): Standing {
  const { captures = [], refunds = [] } = unit?.payments ?? {};
  const paid = captures.find(({ status }) =>
    ['COMPLETED', 'PARTIALLY_REFUNDED', 'REFUNDED'].includes(status),
  );
  if (paid) {
    const returned = refunds.filter(({ status }) => status === 'COMPLETED');
    const reversals = returned.map((refund) => reversalOf('refund', paid.id, refund));
    return { state: 'paid', sale: saleOf(paid), reversals };
  }
  if (captures.some(({ status }) => status === 'PENDING')) return { state: 'underway' };
  return { state: captures.length > 0 ? 'declined' : 'unpaid' };
}

/** An order that was closed here is never captured: its buyer may have paid in another way since. */
async function standingOf(client: PayPalClient, { id, checkoutId, status }: OrderRow): Promise<Standing> {
  if (!checkoutId) return { state: 'unpaid' };
  const path = `${ORDERS}/${encodeURIComponent(checkoutId)}`;
  const found = await client.get(path);
  // PayPal forgets an unpaid order after some hours.
  if (found.issue && UNKNOWN.includes(found.issue)) return { state: 'unpaid' };
  const order = checkoutOrder.parse(accepted(found));
  if (order.status !== 'APPROVED' || status !== 'pending') return standingIn(order);

  const { body, issue } = await client.post(`${path}/capture`, '{}', `${id}-capture`);
  if (!issue) return standingIn(checkoutOrder.parse(body));
  return { state: CAPTURED_ELSEWHERE.includes(issue) ? 'underway' : 'declined' };
}

async function payBack(client: PayPalClient, order: OrderRow, refund: RefundRow): Promise<RefundOutcome> {
  const saleId = order.saleId ?? '';
  const invoice_id = refundInvoiceId(order.id, refund.id);
  const { body, issue } = await client.post(
    `/v2/payments/captures/${encodeURIComponent(saleId)}/refund`,
    JSON.stringify({ amount: moneyOf(refund.amount, order.currency), invoice_id }),
    invoice_id,
  );
  if (issue)
    return { state: 'manual', reason: `PayPal refused: ${issue}. See its dashboard before you pay.` };

  let made = movement.parse(body);
  // A repeated call may only replay the first answer.
  if (made.status === 'PENDING') {
    made = movement.parse(accepted(await client.get(`/v2/payments/refunds/${encodeURIComponent(made.id)}`)));
  }
  if (made.status === 'COMPLETED') return { state: 'paid', reversal: reversalOf('refund', saleId, made) };
  if (made.status === 'PENDING') return { state: 'underway' };
  return {
    state: 'manual',
    reason: `The refund ended as ${made.status} at PayPal. Pay it in its dashboard.`,
  };
}

/** PayPal's Orders API, version 2. */
export async function paypal(ctx: SiteServices): Promise<Provider | undefined> {
  const keys = await keysOf(ctx, ctx.site.id, 'paypal');
  if (!keys) return undefined;
  const client = new PayPalClient(ctx, keys);
  return {
    takes: (_country, currency) => CURRENCIES.includes(currency),
    startCheckout: (checkout) => startCheckout(client, ctx.site.settings.name, checkout),
    standingOf: (order) => standingOf(client, order),
    refund: (order, refund) => payBack(client, order, refund),
    async tryKeys() {
      const { issue } = await client.get(`/v1/notifications/webhooks/${encodeURIComponent(keys.webhook_id)}`);
      if (issue) throw new Error(`PayPal does not know the webhook ID: ${issue}.`);
    },
  };
}
