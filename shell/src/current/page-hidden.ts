import { beacon } from '@kindling/shared/http';
import { useLocation } from '@kindling/shared/router';
import { DRAFT_PARAMETER } from '@kindling/shared/rules';
import { useEffect } from 'react';

const INTERACTIONS = ['pointerdown', 'keydown', 'wheel'];

/** Sends the beacon whenever the page becomes hidden. Gives the function that stops that. */
function watchPage(page: string, isLogged: boolean): () => void {
  const watching = new AbortController();
  const options = { signal: watching.signal, capture: true, passive: true };
  let since = performance.now();
  let interacted = false;

  function onVisibilityChange(): void {
    if (document.visibilityState === 'hidden') {
      const seconds = Math.round((performance.now() - since) / 1000);
      beacon('POST /api/page-hidden.php', { body: isLogged ? { stay: { page, seconds, interacted } } : {} });
    }
    since = performance.now();
    interacted = false;
  }

  for (const type of INTERACTIONS) addEventListener(type, () => (interacted = true), options);
  document.addEventListener('visibilitychange', onVisibilityChange, options);
  return () => watching.abort();
}

/** On a lander, and with `lb` in the address, the beacon also tells how the stay on the page went. */
export function usePageHidden(onLander: boolean): void {
  const { pathname, search } = useLocation();
  const query = new URLSearchParams(search);
  const isLogged = (onLander || query.has('lb')) && !query.has(DRAFT_PARAMETER);
  useEffect(() => watchPage(pathname, isLogged), [pathname, isLogged]);
}
