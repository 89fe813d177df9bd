import { z } from 'zod';
import type { Services } from '../../base/services';
import { saleIdOf, salesOf } from './sales';
import { checkRequest, shopsOf, type Brand } from './shop';

const statusRequest = z.union(
  [z.strictObject({ saleID: z.string().regex(/^\d+$/) }), z.strictObject({ referenceID: z.string().min(1) })],
  'Give either saleID or referenceID.',
);

function asLines(fields: Record<string, string>): string {
  return Object.entries(fields)
    .map(([name, value]) => `${name}: ${value}\n`)
    .join('');
}

export async function saleStatus(services: Services, brand: Brand, url: string): Promise<string> {
  const checked = checkRequest(await shopsOf(services, brand), url, statusRequest);
  if ('fault' in checked) return asLines({ response: 'ERROR', error: checked.fault });

  const { request, shop } = checked;
  const sale = await salesOf(services).get(
    'saleID' in request ? request.saleID : saleIdOf(request.referenceID),
  );
  if (sale?.shopID !== shop.shop_id || sale.stage === 'pending') return asLines({ response: 'NOTFOUND' });
  const { saleID, referenceID, priceAmount, priceCurrency } = sale;
  return asLines({
    response: 'FOUND',
    saleResult: 'APPROVED',
    saleID,
    referenceID,
    priceAmount,
    priceCurrency,
  });
}
