import type { PaymentMethod } from '@kindling/shared/contract';

const COUNTRIES = new Intl.DisplayNames('en', { type: 'region' });

export const METHODS: Record<PaymentMethod, string> = {
  card: 'Card',
  ideal: 'iDEAL',
  paypal: 'PayPal',
  directdebit: 'Direct debit',
};

export function countryName(code: string): string {
  return COUNTRIES.of(code) ?? code;
}

/** An amount as it stands in a field. */
export function typedAmount(amount: number): string {
  return (amount / 100).toFixed(2);
}
