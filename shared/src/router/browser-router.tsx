import { useSyncExternalStore, type ReactNode } from 'react';
import { BrowserRouter as Router } from 'react-router';

const neverTells = () => (): void => undefined;

/** Follows the browser's address, for one React root. */
export function BrowserRouter({ children }: { children: ReactNode }): ReactNode {
  // A root's first render is done in slices, and the router listens only after it. This has React start that render
  // again if the address changed meanwhile.
  useSyncExternalStore(neverTells, () => location.href);
  // In a transition, the old page would stay and hide that a chunk hangs.
  return <Router useTransitions={false}>{children}</Router>;
}
