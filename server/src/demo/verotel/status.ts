import { z } from 'zod';
import type { Storage } from '../../base/storage';
import { findSale, saleIdOf } from './sales';
import { checkRequest, type Shop } from './shop';

const statusRequest = z.union(
  [z.strictObject({ saleID: z.string().regex(/^\d+$/) }), z.strictObject({ referenceID: z.string().min(1) })],
  'Give either saleID or referenceID.',
);

function asLines(fields: Record<string, string>): string {
  return Object.entries(fields)
    .map(([name, value]) => `${name}: ${value}\n`)
    .join('');
}

export async function saleStatus(storage: Storage, shop: Shop, url: string): Promise<string> {
  const checked = checkRequest(shop, url, statusRequest);
  if ('fault' in checked) return asLines({ response: 'ERROR', error: checked.fault });

  const { request } = checked;
  const sale = await findSale(storage, 'saleID' in request ? request.saleID : saleIdOf(request.referenceID));
  return asLines(sale ? { response: 'FOUND', saleResult: 'APPROVED', ...sale } : { response: 'NOTFOUND' });
}
