import type { Transaction, WithdrawableOrder } from '@kindling/shared/contract';
import { presentOrder } from '../payments/presenter';
import type { Standing } from './standing';

export function presentTransaction(
  { order, ordered, withdrawal, refunded, owed }: Standing,
  withdrawable: WithdrawableOrder[] = [],
): Transaction {
  const terms = withdrawable.find(({ id }) => id === order.id);
  const usedUp = order.code !== null && order.credits < ordered;
  return {
    ...presentOrder(order),
    discount: usedUp ? 0 : order.discount,
    code_used_up: usedUp,
    country: order.country,
    paid_at: order.completedAt?.toISOString() ?? null,
    refunded,
    refund_pending: owed,
    withdrawal: withdrawal
      ? { credits: withdrawal.credits, amount: withdrawal.amount, at: withdrawal.createdAt.toISOString() }
      : null,
    withdrawable: terms ? { credits: terms.unspent_credits, amount: terms.refund, until: terms.until } : null,
  };
}
