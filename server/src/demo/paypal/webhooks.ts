import { createHmac, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { SECOND } from '../../base/clock';
import type { Services } from '../../base/services';
import type { KeysOf } from '../../payments/keys';
import { accountsAt } from '../payments/accounts';
import { amountLeft, changeOrder, idFrom, presentRefund, type Order } from './orders';

const DEADLINE = 20 * SECOND;

export type App = KeysOf<'paypal'>;

/** The stand-in, with the address at which it is served. */
export type PayPal = Services & { url: string };

export const verification = z.strictObject({
  auth_algo: z.string().regex(/^[a-z\d]{1,100}$/i),
  cert_url: z.url().max(500),
  transmission_id: z.string().max(50),
  transmission_sig: z.string().max(500),
  transmission_time: z.iso.datetime(),
  webhook_id: z.string().regex(/^[a-z\d]{1,50}$/i),
  webhook_event: z.record(z.string(), z.unknown()),
});
type Signed = Pick<
  z.infer<typeof verification>,
  'transmission_id' | 'transmission_time' | 'webhook_id' | 'webhook_event'
>;

/** PayPal signs with a certificate. A merchant who lets PayPal verify never sees the difference. */
export function signatureOf(
  app: App,
  { transmission_id, transmission_time, webhook_id, webhook_event }: Signed,
): string {
  const text = [transmission_id, transmission_time, webhook_id, JSON.stringify(webhook_event)].join('|');
  return createHmac('sha256', app.client_secret).update(text).digest('hex');
}

/** Sends an event once, and gives the site's answer if there was one. */
export async function sendEvent(
  paypal: PayPal,
  { clientId }: Pick<Order, 'clientId'>,
  type: string,
  resource: object,
): Promise<number | undefined> {
  const app = (await accountsAt(paypal, 'paypal')).find(({ client_id }) => client_id === clientId);
  if (!app) return undefined;
  const time = paypal.clock.now().toISOString();
  const event = {
    id: `WH-${randomUUID()}`,
    event_version: '1.0',
    resource_version: '2.0',
    create_time: time,
    event_type: type,
    resource,
  };
  const signed = {
    transmission_id: randomUUID(),
    transmission_time: time,
    webhook_id: app.webhook_id,
    webhook_event: event,
  };
  const response = await fetch(new URL('/api/payments/paypal/webhook', paypal.url), {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'paypal-auth-algo': 'SHA256withRSA',
      'paypal-cert-url': `${paypal.url}/v1/notifications/certs/stand-in`,
      'paypal-transmission-id': signed.transmission_id,
      'paypal-transmission-sig': signatureOf(app, signed),
      'paypal-transmission-time': time,
    },
    body: JSON.stringify(event),
    signal: AbortSignal.timeout(DEADLINE),
  }).catch(() => undefined);
  await response?.arrayBuffer();
  return response?.status;
}

/** Gives back all that is left, as the merchant's dashboard or a lost dispute would. */
export async function returnRest(paypal: PayPal, { id }: Order, how: 'REFUNDED' | 'REVERSED'): Promise<void> {
  const rest = { id: idFrom(id, how), amount: 0 };
  const order = await changeOrder(paypal, id, (current) => {
    rest.amount = amountLeft(current);
    return rest.amount > 0 ? { refunds: [...current.refunds, rest], reversed: how === 'REVERSED' } : {};
  });
  if (rest.amount > 0)
    await sendEvent(paypal, order, `PAYMENT.CAPTURE.${how}`, presentRefund(paypal.url, order, rest));
}
