import { z } from 'zod';
import { decimalAmount, toDecimal, toMinorUnits } from '../money';
import type { Reversal, Sale } from '../provider';

/** A reversal may be written as a negative amount. */
const money = z.object({
  currency_code: z.string().length(3),
  value: z
    .string()
    .transform((value) => value.replace(/^-/, ''))
    .pipe(decimalAmount),
});

export const links = z.array(z.object({ rel: z.string(), href: z.string() })).default([]);

/** A capture, or a refund of one. */
export const movement = z.object({
  id: z.string().max(100),
  status: z.string(),
  amount: money,
  invoice_id: z.string().optional(),
});
export type Movement = z.infer<typeof movement>;

const payments = z.object({ captures: z.array(movement).optional(), refunds: z.array(movement).optional() });

export const checkoutOrder = z.object({
  id: z.string(),
  status: z.string(),
  purchase_units: z.array(z.object({ payments: payments.optional() })).default([]),
  links,
});
export type CheckoutOrder = z.infer<typeof checkoutOrder>;

export function moneyOf(amount: number, currency: string): z.infer<typeof money> {
  return { currency_code: currency, value: toDecimal(amount) };
}

export function saleOf({ id, amount }: Movement): Sale {
  return { saleId: id, amount: toMinorUnits(amount.value), currency: amount.currency_code };
}

/** Comes back with the refund, which tells two refunds of one amount apart. */
export function refundInvoiceId(orderId: string, refundId: number): string {
  return `${orderId}-refund-${refundId}`;
}

export function reversalOf(kind: Reversal['kind'], saleId: string, refund: Movement): Reversal {
  const ours = refund.invoice_id?.match(/-refund-(\d+)$/)?.[1];
  return {
    ...saleOf(refund),
    kind,
    saleId,
    transactionId: refund.id,
    refundId: ours ? Number(ours) : undefined,
  };
}
