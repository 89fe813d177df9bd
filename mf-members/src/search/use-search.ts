import { useLocation } from '@kindling/shared/router';
import { useLayoutEffect } from 'react';
import { searchAt, type Search } from './search-store';

/** The search of the current address. One that the member comes back to is scrolled to where they were. */
export function useSearch(): Search {
  const location = useLocation();
  const search = searchAt(location);
  const { pathname } = location;

  // Before the first paint, so that results which came with the page are in it.
  useLayoutEffect(() => {
    search.start();
    // The browser restores the position too early, while the page that is left sets the height.
    if (search.scrolled > 0) scrollTo(0, search.scrolled);

    function remember(): void {
      // The next page scrolls to its top a moment before this one is gone.
      if (window.location.pathname === pathname) search.scrolled = scrollY;
    }
    addEventListener('scroll', remember, { passive: true });
    return () => removeEventListener('scroll', remember);
  }, [search, pathname]);

  return search;
}
