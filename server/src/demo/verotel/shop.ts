import { createHash } from 'node:crypto';
import type { z } from 'zod';

/** The one merchant that the stand-in knows. */
export interface Shop {
  id: string;
  key: string;
  postbackUrl: string;
}

/** Written apart from the adapter's, so that a mistake in either shows as a refusal. */
export function signatureOf(shop: Shop, query: URLSearchParams, unsigned: string[] = []): string {
  const sorted = new URLSearchParams(query);
  sorted.sort();
  const hash = createHash('sha256').update(shop.key);
  for (const [name, value] of sorted) {
    if (value && name !== 'signature' && !unsigned.includes(name)) hash.update(`:${name}=${value}`);
  }
  return hash.digest('hex');
}

export type Checked<T> = { request: T } | { fault: string };

/** Checks the address of a merchant's request as Verotel would. */
export function checkRequest<T>(shop: Shop, url: string, schema: z.ZodType<T>): Checked<T> {
  const query = new URL(url, shop.postbackUrl).searchParams;
  const given = Object.fromEntries(query);
  if (Object.keys(given).length !== query.size) return { fault: 'A parameter is given twice.' };

  const { version, shopID, signature, ...rest } = given;
  if (version !== '4') return { fault: 'The version must be 4.' };
  if (shopID !== shop.id) return { fault: 'This shopID is unknown.' };
  if (signature?.toLowerCase() !== signatureOf(shop, query, ['email', 'oneClickToken'])) {
    return { fault: 'The signature is wrong.' };
  }
  const result = schema.safeParse(rest);
  if (result.success) return { request: result.data };
  return { fault: result.error.issues.map(({ path, message }) => [...path, message].join(': ')).join('; ') };
}
