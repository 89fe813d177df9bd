import type { Transaction } from '@kindling/shared/contract';

/** A completed order, for tests. */
export function aTransaction(given: Partial<Transaction> = {}): Transaction {
  return {
    id: 'order-1',
    status: 'completed',
    bundle: 2,
    credits: 60,
    amount: 1999,
    currency: 'EUR',
    code: null,
    code_used_up: false,
    discount: 0,
    method: 'card',
    saved_card: false,
    country: 'NL',
    created_at: '2026-06-15T12:00:00Z',
    paid_at: '2026-06-15T12:01:00Z',
    refunded: 0,
    refund_pending: 0,
    withdrawal: null,
    withdrawable: null,
    ...given,
  };
}
