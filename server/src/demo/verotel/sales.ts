import { createHash } from 'node:crypto';
import { SECOND } from '../../base/clock';
import type { Storage } from '../../base/storage';
import { signatureOf, type Shop } from './shop';

const POSTBACK_DEADLINE = 30 * SECOND;

export interface Purchase {
  referenceID: string;
  priceAmount: string;
  priceCurrency: string;
}

export interface Sale extends Purchase {
  saleID: string;
}

/** It follows from the reference, so that two approvals at the same moment are one sale. */
export function saleIdOf(referenceID: string): string {
  return String(createHash('sha256').update(referenceID).digest().readUIntBE(0, 6));
}

function keyOf(saleID: string): string {
  return `demo/verotel/${saleID}.json`;
}

export async function findSale(storage: Storage, saleID: string): Promise<Sale | undefined> {
  const stored = await storage.get(keyOf(saleID));
  return stored && (JSON.parse(stored.toString()) as Sale);
}

export async function keepSale(
  storage: Storage,
  { referenceID, priceAmount, priceCurrency }: Purchase,
): Promise<Sale> {
  const sale = { saleID: saleIdOf(referenceID), referenceID, priceAmount, priceCurrency };
  await storage.put(keyOf(sale.saleID), JSON.stringify(sale));
  return sale;
}

async function sendPostback(shop: Shop, sale: Sale): Promise<boolean> {
  const query = new URLSearchParams({
    ...sale,
    shopID: shop.id,
    type: 'purchase',
    transactionID: sale.saleID,
    paymentMethod: 'CC',
    CCBrand: 'VISA',
  });
  query.set('signature', signatureOf(shop, query));
  const signal = AbortSignal.timeout(POSTBACK_DEADLINE);
  const response = await fetch(`${shop.postbackUrl}?${query.toString()}`, { signal });
  return (await response.text()) === 'OK' && response.status === 200;
}

/** Gives whether the sale stands. As at Verotel, it is undone unless the shop answers `OK` in time. */
export async function sell(storage: Storage, shop: Shop, purchase: Purchase): Promise<boolean> {
  const sale = await keepSale(storage, purchase);
  const acknowledged = await sendPostback(shop, sale).catch(() => false);
  if (!acknowledged) await storage.remove(keyOf(sale.saleID));
  return acknowledged;
}
