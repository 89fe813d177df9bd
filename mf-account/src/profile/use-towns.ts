import type { Town } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import { useEffect, useState } from 'react';

const TYPING_PAUSE_MS = 150;

/** The last answer stays until the next arrives, so that the list does not flicker. */
export function useTowns(country: string, typed: string): Town[] | undefined {
  const [towns, setTowns] = useState<Town[]>();
  const q = typed.trim();

  useEffect(() => {
    if (!q) return;
    const asking = new AbortController();
    const timer = setTimeout(() => {
      api('GET /api/towns', { query: { country, q } }, { signal: asking.signal }).then(
        (answer) => setTowns(answer.towns),
        // Suggestions are only a help: the server also reads a name that was typed in full.
        () => asking.signal.aborted || setTowns(undefined),
      );
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [country, q]);

  return q ? towns?.filter((town) => town.country === country) : undefined;
}
