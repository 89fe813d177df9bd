import type { Order } from '@kindling/shared/contract';
import { useAnswer, type Answer } from '@kindling/shared/http';
import { session } from '@kindling/shared/session';
import { useEffect } from 'react';

const POLL_MS = 3000;

/** Follows an order until the provider has spoken, and then brings the member's balance up to date. */
export function useOrder(id: string): Answer<Order> {
  const { data, error, reload } = useAnswer('GET /api/orders/{id}', { params: { id } });
  const order = data?.order;

  // Also for a failed order, since a late payment still completes it.
  useEffect(
    () =>
      session.live.subscribe(({ type }) => {
        if (type === 'account' || type === 'catch-up') reload();
      }),
    [reload],
  );

  useEffect(() => {
    if (order?.status !== 'pending') return undefined;
    const timer = setTimeout(reload, POLL_MS);
    return () => clearTimeout(timer);
  }, [order, reload]);

  const isCompleted = order?.status === 'completed';
  useEffect(() => {
    // The shell's next poll makes up for a refresh that fails.
    if (isCompleted) session.user.refresh().catch(() => undefined);
  }, [isCompleted]);

  return { data: order, error, reload };
}
