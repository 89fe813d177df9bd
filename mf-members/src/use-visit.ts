import { useLocation } from '@kindling/shared/router';
import { perMember } from '@kindling/shared/session';
import { useLayoutEffect } from 'react';

const KEPT_VISITS = 10;

interface Visit<Store> {
  store: Store;
  /** How far down the member was. */
  scrolled: number;
}

interface Startable {
  /** Loads what it does not have yet. */
  start(): void;
}

const visits = perMember(() => new Map<string, Visit<Startable>>());

function visitAt<Store extends Startable>(entry: string, create: () => Store): Visit<Store> {
  const kept = visits();
  const visit = kept.get(entry) ?? { store: create(), scrolled: 0 };
  kept.delete(entry);
  kept.set(entry, visit);
  for (const old of [...kept.keys()].slice(0, -KEPT_VISITS)) kept.delete(old);
  return visit as Visit<Store>;
}

/**
 * A store for the current entry of the history. Back leads to the same entry, and finds the store and the
 * scroll position as they were left. Any other visit is new.
 */
export function useVisit<Store extends Startable>(create: (search: string) => Store): Store {
  const { key, pathname, search } = useLocation();
  const visit = visitAt(key + pathname + search, () => create(search));

  // Before the first paint, so that results which came with the page are in it.
  useLayoutEffect(() => {
    visit.store.start();
    // The browser restores the position too early, while the page that is left sets the height.
    if (visit.scrolled > 0) scrollTo(0, visit.scrolled);

    function remember(): void {
      // The next page scrolls to its top a moment before this one is gone.
      if (location.pathname + location.search === pathname + search) visit.scrolled = scrollY;
    }
    addEventListener('scroll', remember, { passive: true });
    return () => removeEventListener('scroll', remember);
  }, [visit, pathname, search]);

  return visit.store;
}
