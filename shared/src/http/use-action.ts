import { useRef, useState } from 'react';
import { ApiError } from './api-error';

export interface Action<Args extends unknown[]> {
  /** Does nothing while an earlier run is under way. */
  run: (...args: Args) => void;
  busy: boolean;
  /** Why the last run failed. */
  error: ApiError | undefined;
}

/** Runs work that a member starts, such as sending a form, and keeps its state for the component. */
export function useAction<Args extends unknown[]>(work: (...args: Args) => Promise<unknown>): Action<Args> {
  const [state, setState] = useState<{ busy: boolean; error?: ApiError }>({ busy: false });
  const running = useRef(false);

  function run(...args: Args): void {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    work(...args)
      .finally(() => (running.current = false))
      .then(
        () => setState({ busy: false }),
        (error: unknown) => setState({ busy: false, error: ApiError.from(error) }),
      );
  }
  return { run, busy: state.busy, error: state.error };
}
