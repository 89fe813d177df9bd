import { ApiError, newIdempotencyKey, type Answer } from '@kindling/shared/http';
import { useSearchParams } from '@kindling/shared/router';
import { useEffect, useState } from 'react';

type Send<T> = (token: string, idempotencyKey: string) => Promise<T>;

export function isBadLink(error: ApiError | undefined): boolean {
  return error?.code === 'link_invalid' || error?.fields.token !== undefined;
}

/**
 * Sends the token of the mailed link that opened this page. Only this script does, so a mail scanner that
 * fetches the page uses nothing up. A retry keeps its key, in case only the answer was lost.
 */
export function useLink<T>(send: Send<T>): Answer<T> & { token: string } {
  const token = useSearchParams()[0].get('token') ?? '';
  const [key] = useState(newIdempotencyKey);
  const [outcome, setOutcome] = useState<{ data?: T; error?: ApiError }>();

  useEffect(() => {
    if (outcome) return;
    send(token, key).then(
      (data) => setOutcome({ data }),
      (error: unknown) => setOutcome({ error: ApiError.from(error) }),
    );
  }, [outcome, send, token, key]);

  return { token, data: outcome?.data, error: outcome?.error, reload: () => setOutcome(undefined) };
}
