import { useCallback, useEffect, useRef, useState } from 'react';
import type { AnswerOf, CallName, InputOf } from '../contract';
import { ApiError } from './api-error';
import { addressOf, api, peekFirstData, type CallArguments } from './client';

export interface Answer<T> {
  /** Undefined while it loads. During a reload it stays. */
  data: T | undefined;
  error: ApiError | undefined;
  reload: () => void;
}

interface Outcome<T> {
  address: string;
  data?: T | undefined;
  error?: ApiError;
}

/** Loads a GET call for a component, and again whenever its input changes. */
export function useAnswer<N extends CallName & `GET ${string}`>(
  name: N,
  input?: InputOf<N>,
): Answer<AnswerOf<N>> {
  const address = addressOf(name, input);
  const [outcome, setOutcome] = useState<Outcome<AnswerOf<N>>>({
    address,
    data: peekFirstData(address) as AnswerOf<N> | undefined,
  });
  const [attempt, setAttempt] = useState(0);
  const latestInput = useRef(input);
  latestInput.current = input;

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const settle = (next: Outcome<AnswerOf<N>>): void => {
      if (!signal.aborted) setOutcome(next);
    };
    api(name, ...([latestInput.current, { signal }] as CallArguments<N>)).then(
      (data) => settle({ address, data }),
      (error: unknown) => settle({ address, error: ApiError.from(error) }),
    );
    return () => controller.abort();
  }, [name, address, attempt]);

  const reload = useCallback(() => {
    setOutcome(({ address, data }) => ({ address, data }));
    setAttempt((count) => count + 1);
  }, []);
  const current = outcome.address === address ? outcome : undefined;
  return { data: current?.data, error: current?.error, reload };
}
