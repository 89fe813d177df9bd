import { randomUUID } from 'node:crypto';
import { SECOND } from '../../base/clock';
import type { SiteServices } from '../../http/context';
import { keysOf, type KeysOf } from '../keys';
import { toDecimal } from '../money';
import type { Provider } from '../provider';
import { cutTo } from '../text';
import { refundInFull } from './refund';
import { saleFields, saleOf } from './sale';
import { sign, type Fields } from './signature';

const CARD_CURRENCIES = ['USD', 'EUR', 'GBP', 'AUD', 'CAD', 'CHF', 'DKK', 'NOK', 'SEK'];
const MAX_DESCRIPTION_LENGTH = 100;
const STATUS_DEADLINE = 10 * SECOND;

const asFolder = (url: string): string => url.replace(/\/*$/, '/');

/** The answer is lines of `name: value`. */
async function fetchStatus(url: string): Promise<Fields> {
  const response = await fetch(url, { signal: AbortSignal.timeout(STATUS_DEADLINE) });
  const text = await response.text();
  if (!response.ok) throw new Error(`Verotel answered a status request with HTTP ${response.status}.`);
  const lines = [...text.matchAll(/^(\w+):(.*)$/gm)];
  return Object.fromEntries(lines.map(([, name = '', value = '']) => [name, value.trim()]));
}

/** FlexPay version 4, which Verotel's brands share. */
function flexPay(
  baseUrl: string,
  { shop_id: shopID, signature_key: key }: KeysOf<'yoursafe'>,
  paymentMethod: 'CC' | 'IDEAL',
  checkDeadline: number,
): Omit<Provider, 'takes'> {
  const signedUrl = (path: string, given: Fields, unsigned: Fields = {}): string => {
    const parameters = { version: '4', shopID, ...given };
    const query = new URLSearchParams({ ...parameters, ...unsigned, signature: sign(key, parameters) });
    return `${asFolder(baseUrl)}${path}?${query.toString()}`;
  };

  async function statusOf(referenceID: string): Promise<Fields> {
    const status = await fetchStatus(signedUrl('salestatus', { referenceID }));
    if (status.response === 'FOUND' || status.response === 'NOTFOUND') return status;
    throw new Error(`Verotel refused a status request: ${status.error ?? 'it gave no reason.'}`);
  }

  return {
    async requireUp() {
      if (checkDeadline === 0) return;
      const url = signedUrl('salestatus', { referenceID: randomUUID() });
      const response = await fetch(url, { signal: AbortSignal.timeout(checkDeadline) });
      await response.arrayBuffer();
      // A refusal of this request, such as for too many calls, says nothing against the checkout.
      if (response.status >= 500) throw new Error(`Verotel answered with HTTP ${response.status}.`);
    },

    startCheckout({ order, description, successUrl, declineUrl, cardToken }) {
      // Postbacks share this key and values are not escaped, so a member's own text must never be signed.
      const purchase = {
        type: 'purchase',
        paymentMethod,
        priceAmount: toDecimal(order.amount),
        priceCurrency: order.currency,
        description: cutTo(MAX_DESCRIPTION_LENGTH, description),
        referenceID: order.id,
        successURL: successUrl,
        declineURL: declineUrl,
      };
      const url = signedUrl('startorder', purchase, cardToken ? { oneClickToken: cardToken } : {});
      return Promise.resolve({ url });
    },

    async tryKeys() {
      await statusOf(randomUUID());
    },

    async standingOf(order) {
      const status = await statusOf(order.id);
      if (status.saleResult !== 'APPROVED') return { state: 'unpaid' };
      return { state: 'paid', sale: saleOf(saleFields.parse(status)) };
    },
  };
}

export async function verotelCard(ctx: SiteServices): Promise<Provider | undefined> {
  const {
    VEROTEL_URL = 'https://secure.verotel.com',
    VEROTEL_API_URL = 'https://controlcenter.verotel.com',
  } = ctx.config;
  const keys = await keysOf(ctx, ctx.site.id, 'verotel');
  return (
    keys && {
      ...flexPay(VEROTEL_URL, keys, 'CC', ctx.config.VEROTEL_CHECK_MS),
      takes: (_country, currency) => CARD_CURRENCIES.includes(currency),
      refund: (order, refund) => refundInFull(asFolder(VEROTEL_API_URL), keys, order, refund),
    }
  );
}

/** Verotel sells iDEAL under its brand YoursafeDirect, with a shop of its own. */
export async function verotelIdeal(ctx: SiteServices): Promise<Provider | undefined> {
  const { YOURSAFE_URL = 'https://secure.yoursafedirect.com' } = ctx.config;
  const keys = await keysOf(ctx, ctx.site.id, 'yoursafe');
  return (
    keys && {
      ...flexPay(YOURSAFE_URL, keys, 'IDEAL', ctx.config.VEROTEL_CHECK_MS),
      takes: (country, currency) => country === 'NL' && currency === 'EUR',
    }
  );
}
