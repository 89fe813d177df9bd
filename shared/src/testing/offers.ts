import type { DiscountCode } from '../contract';

export function aTimeBonus(changes: Partial<DiscountCode> = {}): DiscountCode {
  return {
    code: 'TIMEBONUS25',
    country: null,
    user_id: 1,
    expires: '2026-06-15T16:00:00.000Z',
    expires_in: 14_400,
    expired: false,
    value_percentage: 25,
    percentage: 25,
    currency: 'EUR',
    minimum_order_value: 0,
    minimum: 0,
    status: 'active',
    validity: 'once-per-user',
    paymentmethods: [],
    ...changes,
  };
}

export function aWelcomeCode(changes: Partial<DiscountCode> = {}): DiscountCode {
  return aTimeBonus({
    code: 'WELCOME25',
    expires: '2026-06-22T12:00:00.000Z',
    expires_in: 604_800,
    minimum_order_value: 1999,
    minimum: 1999,
    ...changes,
  });
}
