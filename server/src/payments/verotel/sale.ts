import { z } from 'zod';
import type { Sale } from '../provider';

/** Every currency that Verotel takes has cents. */
const CENTS = 100;

/** How postbacks and status answers both name a sale. */
export const saleFields = z.object({
  saleID: z.string().max(100),
  priceAmount: z.string().regex(/^\d{1,7}(\.\d{1,2})?$/),
  priceCurrency: z.string().length(3),
});

export function saleOf({ saleID, priceAmount, priceCurrency }: z.infer<typeof saleFields>): Sale {
  return { saleId: saleID, amount: Math.round(Number(priceAmount) * CENTS), currency: priceCurrency };
}

export function priceAmountOf(amount: number): string {
  return (amount / CENTS).toFixed(2);
}
