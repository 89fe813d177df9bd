import type { Bundle, Order } from '@kindling/shared/contract';
import type { BundleRow, OrderRow } from './tables';

export function presentBundle({ id, credits, amount, currency, popular }: BundleRow): Bundle {
  return { id, credits, amount, currency, popular };
}

export function presentOrder(order: OrderRow): Order {
  const { id, status, credits, amount, currency, code, discount, method } = order;
  return {
    id,
    status,
    bundle: order.bundleId,
    credits,
    amount,
    currency,
    code,
    discount,
    method,
    saved_card: order.savedCard,
    created_at: order.createdAt.toISOString(),
  };
}
