import type { AnswerOf } from '@kindling/shared/contract';
import { useAnswer, type Answer } from '@kindling/shared/http';
import { session } from '@kindling/shared/session';
import { useEffect } from 'react';

const POLL_MS = 3000;

/** Loads again when the member's balance or orders change. */
export function useAccountNews(reload: () => void): void {
  useEffect(
    () =>
      session.live.subscribe(({ type }) => {
        if (type === 'account' || type === 'catch-up') reload();
      }),
    [reload],
  );
}

/** Follows an order until the provider has spoken, and then brings the member's balance up to date. */
export function useOrder(id: string): Answer<AnswerOf<'GET /api/transactions/{id}'>> {
  const answer = useAnswer('GET /api/transactions/{id}', { params: { id } });
  const { data, error, reload } = answer;

  // Also for a failed order, since a late payment still completes it.
  useAccountNews(reload);

  // A phone often loses its connection while the bank's app is in front.
  const isOpen = data?.status === 'pending' || error?.status === 0;
  useEffect(() => {
    if (!isOpen) return undefined;
    const timer = setTimeout(reload, POLL_MS);
    return () => clearTimeout(timer);
  }, [isOpen, data, error, reload]);

  const isCredited = data?.transaction?.status === 'completed';
  useEffect(() => {
    // The shell's next poll makes up for a refresh that fails.
    if (isCredited) session.user.refresh().catch(() => undefined);
  }, [isCredited]);

  return answer;
}
