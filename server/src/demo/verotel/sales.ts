import { createHash, randomInt } from 'node:crypto';
import { DAY, fromNow, SECOND } from '../../base/clock';
import type { Services } from '../../base/services';
import { randomToken } from '../../base/tokens';
import { toDecimal, toMinorUnits } from '../../payments/money';
import { priceOf } from '../payments/choices';
import { Records, type Listed } from '../payments/records';
import { BRANDS, signatureOf, type Shop } from './shop';

const POSTBACK_DEADLINE = 30 * SECOND;
const TOKEN_LIFETIME = 30 * DAY;

export interface Purchase {
  referenceID: string;
  priceAmount: string;
  priceCurrency: string;
  description: string;
  page: string;
}

export interface Sale extends Purchase {
  saleID: string;
  shopID: string;
  stage: 'pending' | 'paid' | 'refunded' | 'charged back';
  /** In minor units. */
  returned: number;
  createdAt: string;
}

export const salesOf = (services: Services): Records<Sale> => new Records(services, 'demo/verotel');

const tokensOf = (services: Services): Records<{ shopID: string; until: string }> =>
  new Records(services, 'demo/verotel-tokens');

/** It follows from the reference, so that two approvals at the same moment are one sale. */
export function saleIdOf(referenceID: string): string {
  return String(createHash('sha256').update(referenceID).digest().readUIntBE(0, 6));
}

/** Not the sale's id, so that a refund by the wrong one is refused. */
export const TRANSACTION_PREFIX = '7';

/** Keeps a sale, and tells no one. */
export function keepSale(
  services: Services,
  shopID: string,
  { referenceID, priceAmount, priceCurrency, description, page }: Purchase,
  stage: 'pending' | 'paid' = 'paid',
): Promise<Sale> {
  const saleID = saleIdOf(referenceID);
  const createdAt = services.clock.now().toISOString();
  const sale = { saleID, shopID, referenceID, priceAmount, priceCurrency, description, page, createdAt };
  return salesOf(services).change(saleID, (known) =>
    known && known.stage !== 'pending' ? known : { ...sale, stage, returned: 0 },
  );
}

export async function isTokenGood(services: Services, shop: Shop, token: string): Promise<boolean> {
  const known = await tokensOf(services).get(token);
  return known?.shopID === shop.shop_id && new Date(known.until) > services.clock.now();
}

export async function useUpToken(services: Services, token: string): Promise<void> {
  await tokensOf(services).change(token, () => undefined);
}

async function cardFields(services: Services, shop: Shop): Promise<Record<string, string>> {
  const oneClickToken = randomToken();
  const until = fromNow(services.clock, TOKEN_LIFETIME).toISOString();
  await tokensOf(services).change(oneClickToken, () => ({ shopID: shop.shop_id, until }));
  return { oneClickToken, CCBrand: 'VISA', truncatedPAN: 'XXXXXXXXXXXX1111' };
}

async function sendPostback(shop: Shop, sale: Sale, fields: Record<string, string>): Promise<boolean> {
  const { shopID, saleID, referenceID, priceAmount, priceCurrency } = sale;
  const query = new URLSearchParams({
    shopID,
    saleID,
    referenceID,
    priceAmount,
    priceCurrency,
    type: 'purchase',
    ...fields,
  });
  query.set('signature', signatureOf(shop, query));
  try {
    const signal = AbortSignal.timeout(POSTBACK_DEADLINE);
    const response = await fetch(`${shop.postbackUrl}?${query.toString()}`, { signal });
    return (await response.text()) === 'OK' && response.status === 200;
  } catch {
    return false;
  }
}

/** Gives whether the sale stands. As at Verotel, a card sale is undone unless the shop answers `OK` in time. */
export async function sell(services: Services, shop: Shop, purchase: Purchase): Promise<boolean> {
  const sale = await keepSale(services, shop.shop_id, purchase);
  const { paymentMethod } = BRANDS[shop.brand];
  const card = paymentMethod === 'CC' ? await cardFields(services, shop) : undefined;
  const transactionID = TRANSACTION_PREFIX + sale.saleID;
  if ((await sendPostback(shop, sale, { paymentMethod, transactionID, ...card })) || !card) return true;
  await salesOf(services).change(sale.saleID, () => undefined);
  return false;
}

/** Returns money of a paid sale, by default all that is left. Gives the transaction's id, or nothing if it cannot. */
export async function giveBack(
  services: Services,
  shop: Shop,
  { saleID, event, amount }: { saleID: string; event: 'credit' | 'chargeback'; amount?: number },
): Promise<string | undefined> {
  let given = 0;
  const sale = await salesOf(services).change(saleID, (known): Sale | undefined => {
    if (known?.stage !== 'paid') return known;
    const left = toMinorUnits(known.priceAmount) - known.returned;
    given = Math.min(amount ?? left, left);
    const afterRefund = given === left ? 'refunded' : 'paid';
    return {
      ...known,
      returned: known.returned + given,
      stage: event === 'credit' ? afterRefund : 'charged back',
    };
  });
  if (!sale || given === 0) return undefined;
  const transactionID = String(randomInt(2 ** 40));
  const parentID = TRANSACTION_PREFIX + saleID;
  await sendPostback(shop, sale, { event, priceAmount: toDecimal(given), transactionID, parentID });
  return transactionID;
}

export async function listSales(services: Services): Promise<Listed[]> {
  const sales = (await salesOf(services).all()).filter(({ page }) => page);
  return sales.map((sale) => ({
    ...sale,
    price: priceOf(sale.priceAmount, sale.priceCurrency),
    state: `Verotel, ${sale.stage}`,
  }));
}
