import { createHmac } from 'node:crypto';
import { SECOND } from '../../base/clock';
import type { Services } from '../../base/services';
import { sign } from '../../payments/verotel/signature';
import type { Input } from './requests';

export const MAIL_SECRET = 'A'.repeat(32);

export function verotelSale({ config }: Services, order: unknown): Partial<Input> {
  const sale = { saleID: '1', transactionID: '1', priceAmount: '9.99', priceCurrency: 'EUR' };
  return {
    query: {
      ...sale,
      shopID: config.VEROTEL_SHOP_ID,
      type: 'purchase',
      referenceID: order,
      oneClickToken: 'a',
    },
    signed({ query }) {
      const texts = Object.entries(query).filter(
        (pair): pair is [string, string] => typeof pair[1] === 'string' && pair[0] !== 'signature',
      );
      const fields = Object.fromEntries(texts);
      return { query: { ...fields, signature: sign(config.VEROTEL_SIGNATURE_KEY ?? '', fields) } };
    },
  };
}

export function mailBounce({ clock }: Services): Partial<Input> {
  const timestamp = String(clock.now().getTime() / SECOND);
  return {
    body: {
      type: 'email.bounced',
      data: { to: ['a@example.com'], from: 'a@localhost', bounce: { type: 'hard' } },
    },
    signed({ raw, body, headers }) {
      const signature = createHmac('sha256', Buffer.from(MAIL_SECRET, 'base64'))
        .update(`1.${timestamp}.${String(raw?.content ?? JSON.stringify(body))}`)
        .digest('base64');
      const proof = {
        'webhook-id': '1',
        'webhook-timestamp': timestamp,
        'webhook-signature': `v1,${signature}`,
      };
      return { headers: { ...headers, ...proof } };
    },
  };
}

/** PayPal is asked whether news is genuine, so this gets no further than the search for its order. */
export function paypalCapture(order: unknown): Partial<Input> {
  const links = [{ rel: 'up', href: 'https://a.invalid/captures/A1' }];
  const signed = ['auth-algo', 'cert-url', 'transmission-id', 'transmission-sig', 'transmission-time'];
  return {
    body: { event_type: 'PAYMENT.CAPTURE.COMPLETED', resource: { id: 'A1', custom_id: order, links } },
    headers: Object.fromEntries(signed.map((name) => [`paypal-${name}`, 'a'])),
  };
}
