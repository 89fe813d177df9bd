import { SECOND } from '../../base/clock';
import type { Config } from '../../base/config';
import type { Provider } from '../provider';
import { priceAmountOf, saleFields, saleOf } from './sale';
import { sign, type Fields } from './signature';

const DEFAULT_URL = 'https://secure.verotel.com';
const CURRENCIES = ['USD', 'EUR', 'GBP', 'AUD', 'CAD', 'CHF', 'DKK', 'NOK', 'SEK'];
const MAX_DESCRIPTION_LENGTH = 100;
const STATUS_DEADLINE = 10 * SECOND;

/** The answer is lines of `name: value`. */
async function fetchStatus(url: string): Promise<Fields> {
  const response = await fetch(url, { signal: AbortSignal.timeout(STATUS_DEADLINE) });
  const text = await response.text();
  if (!response.ok) throw new Error(`Verotel answered a status request with HTTP ${response.status}.`);
  const lines = [...text.matchAll(/^(\w+):(.*)$/gm)];
  return Object.fromEntries(lines.map(([, name = '', value = '']) => [name, value.trim()]));
}

/** Card payments by Verotel FlexPay, version 4. Gives nothing without a shop and its key. */
export function verotel(config: Config): Provider | undefined {
  const { VEROTEL_URL = DEFAULT_URL, VEROTEL_SHOP_ID: shopID, VEROTEL_SIGNATURE_KEY: key } = config;
  if (!shopID || !key) return undefined;

  const signedUrl = (path: string, given: Fields): string => {
    const parameters = { version: '4', shopID, ...given };
    const query = new URLSearchParams({ ...parameters, signature: sign(key, parameters) });
    return `${VEROTEL_URL.replace(/\/+$/, '')}/${path}?${query.toString()}`;
  };

  return {
    takes: (currency) => CURRENCIES.includes(currency),

    // Postbacks share this key and values are not escaped, so a member's own text must never be signed.
    checkoutUrl: ({ order, description, successUrl, declineUrl }) =>
      signedUrl('startorder', {
        type: 'purchase',
        paymentMethod: 'CC',
        priceAmount: priceAmountOf(order.amount),
        priceCurrency: order.currency,
        description: description.slice(0, MAX_DESCRIPTION_LENGTH),
        referenceID: order.id,
        successURL: successUrl,
        declineURL: declineUrl,
      }),

    async findSale(order) {
      const status = await fetchStatus(signedUrl('salestatus', { referenceID: order.id }));
      if (status.response === 'NOTFOUND') return undefined;
      if (status.response !== 'FOUND') {
        throw new Error(`Verotel refused a status request: ${status.error ?? 'it gave no reason'}.`);
      }
      return status.saleResult === 'APPROVED' ? saleOf(saleFields.parse(status)) : undefined;
    },
  };
}
