import { setFirstData } from '@kindling/shared/http';
import { useLocation } from '@kindling/shared/router';
import { useLayoutEffect, useRef } from 'react';

export const MAIN_ID = 'main';

// To a router, a move that another root made looks like Back. single-spa marks the events that it makes up.
let traversed = false;
addEventListener('popstate', (event) => (traversed = !('singleSpa' in event)), { capture: true });

/** On a new page, starts at its top and with the focus there. Back and Forward keep the browser's own position. */
export function useArrival(): void {
  const { pathname } = useLocation();
  const previous = useRef(pathname);

  useLayoutEffect(() => {
    if (previous.current === pathname) return;
    previous.current = pathname;
    setFirstData({});
    if (!traversed) scrollTo(0, 0);
    traversed = false;
    const main = document.getElementById(MAIN_ID);
    if (!main?.contains(document.activeElement)) main?.focus({ preventScroll: true });
  }, [pathname]);
}
