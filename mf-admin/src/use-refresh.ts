import { useEffect } from 'react';

const REFRESH_MS = 10_000;

/** Loads an answer again every ten seconds, while its tab is in view. */
export function useRefresh(reload: () => void, enabled = true): void {
  useEffect(() => {
    if (!enabled) return;
    const timer = setInterval(() => !document.hidden && reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [reload, enabled]);
}
