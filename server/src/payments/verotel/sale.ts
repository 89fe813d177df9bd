import { z } from 'zod';
import { decimalAmount, toMinorUnits } from '../money';
import type { Sale } from '../provider';

/** How postbacks and status answers both name a sale. */
export const saleFields = z.object({
  saleID: z.string().max(100),
  priceAmount: decimalAmount,
  priceCurrency: z.string().length(3),
  transactionID: z.string().max(100).optional().describe('Required with an event.'),
  oneClickToken: z.string().optional(),
  truncatedPAN: z.string().optional(),
  CCBrand: z.string().optional(),
});

export function saleOf(fields: z.infer<typeof saleFields>): Sale {
  const { oneClickToken: token, CCBrand: brand, truncatedPAN } = fields;
  return {
    saleId: fields.saleID,
    amount: toMinorUnits(fields.priceAmount),
    currency: fields.priceCurrency,
    transactionId: fields.transactionID,
    card: token ? { token, brand, lastDigits: truncatedPAN?.match(/\d{4}$/)?.[0] } : undefined,
  };
}
