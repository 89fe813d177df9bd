import { z } from 'zod';

/** Providers are offered only the currencies that have cents. */
const CENTS = 100;

export const decimalAmount = z.string().regex(/^\d{1,7}(\.\d{1,2})?$/);

export function toMinorUnits(decimal: string): number {
  return Math.round(Number(decimal) * CENTS);
}

export function toDecimal(amount: number): string {
  return (amount / CENTS).toFixed(2);
}
