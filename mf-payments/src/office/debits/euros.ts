import { formatMoney } from '@kindling/shared/office';

export function euros(amount: number): string {
  return formatMoney({ amount, currency: 'EUR' });
}
