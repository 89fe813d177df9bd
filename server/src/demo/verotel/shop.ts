import { createHash } from 'node:crypto';
import type { z } from 'zod';
import type { Services } from '../../base/services';
import type { KeysOf } from '../../payments/keys';
import { accountsAt, pointsAt } from '../payments/accounts';

export const BRANDS = {
  verotel: { path: '/demo/verotel', setting: 'VEROTEL_URL', paymentMethod: 'CC' },
  yoursafe: { path: '/demo/yoursafe', setting: 'YOURSAFE_URL', paymentMethod: 'IDEAL' },
} as const;
export type Brand = keyof typeof BRANDS;

export type Shop = KeysOf<'verotel'> & { brand: Brand; postbackUrl: string };

export async function shopsOf(services: Services, brand: Brand): Promise<Shop[]> {
  const { path, setting } = BRANDS[brand];
  const url = services.config[setting];
  if (!pointsAt(url, path)) return [];
  const postbackUrl = new URL('/api/payments/verotel/postback', url).href;
  return (await accountsAt(services, brand)).map((keys) => ({ ...keys, brand, postbackUrl }));
}

/** Written apart from the adapter's, so that a mistake in either shows as a refusal. */
export function signatureOf(shop: Shop, query: URLSearchParams, unsigned: string[] = []): string {
  const sorted = new URLSearchParams(query);
  sorted.sort();
  const hash = createHash('sha256').update(shop.signature_key);
  for (const [name, value] of sorted) {
    if (value && name !== 'signature' && !unsigned.includes(name)) hash.update(`:${name}=${value}`);
  }
  return hash.digest('hex');
}

export type Checked<T> = { shop: Shop; request: T } | { fault: string };

/** Checks the address of a merchant's request as Verotel would. */
export function checkRequest<T>(shops: Shop[], url: string, schema: z.ZodType<T>): Checked<T> {
  const query = new URLSearchParams(url.slice(url.indexOf('?')));
  const given = Object.fromEntries(query);
  if (Object.keys(given).length !== query.size) return { fault: 'A parameter is given twice.' };

  const { version, shopID, signature, ...rest } = given;
  if (version !== '4') return { fault: 'The version must be 4.' };
  const shop = shops.find(({ shop_id }) => shop_id === shopID);
  if (!shop) return { fault: 'This shopID is unknown.' };
  if (signature?.toLowerCase() !== signatureOf(shop, query, ['email', 'oneClickToken'])) {
    return { fault: 'The signature is wrong.' };
  }
  const result = schema.safeParse(rest);
  if (result.success) return { shop, request: result.data };
  return { fault: result.error.issues.map(({ path, message }) => [...path, message].join(': ')).join('; ') };
}
