import type { DiscountCode, InputOf } from '@kindling/shared/contract';
import { api, ApiError } from '@kindling/shared/http';
import { useEffect, useState } from 'react';

type Query = NonNullable<InputOf<'GET /api/discountcode.php'>['query']>;

export interface TypedCode {
  /** Set while the server says that it holds. */
  found: DiscountCode | undefined;
  /** Why it does not. */
  refusal: string | undefined;
  checking: boolean;
  recheck: () => void;
}

/** Has the server judge a typed code, and again whenever the purchase changes. */
export function useTypedCode({ code, country, bundle, method }: Query): TypedCode {
  const [attempt, setAttempt] = useState(0);
  const [verdict, setVerdict] = useState<{ on: string; found?: DiscountCode; refusal?: string }>();
  const question = JSON.stringify([code, country, bundle, method, attempt]);

  useEffect(() => {
    if (!code) return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    api('GET /api/discountcode.php', { query: { code, country, bundle, method } }, { signal }).then(
      (found) => signal.aborted || setVerdict({ on: question, found }),
      (error: unknown) =>
        signal.aborted || setVerdict({ on: question, refusal: ApiError.from(error).message }),
    );
    return () => controller.abort();
  }, [question, code, country, bundle, method]);

  const checking = Boolean(code) && verdict?.on !== question;
  // While the same code is checked again its discount stays, so that the price does not flicker.
  const found = verdict?.found?.code === code?.toUpperCase() ? verdict?.found : undefined;
  return {
    found,
    refusal: code && !checking ? verdict?.refusal : undefined,
    checking,
    recheck: () => setAttempt((count) => count + 1),
  };
}
