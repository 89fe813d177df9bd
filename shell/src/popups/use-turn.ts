import { session } from '@kindling/shared/session';
import { useEffect } from 'react';

/** Whether a pop-up may show now. It waits in the queue of modals for as long as it is wanted. Use it in an observer. */
export function useTurn(name: string, wanted: boolean): boolean {
  const { modals } = session;
  useEffect(() => {
    if (!wanted) return undefined;
    modals.open({ turn: name });
    return () => modals.withdraw({ turn: name });
  }, [modals, name, wanted]);
  return wanted && modals.current !== undefined && 'turn' in modals.current && modals.current.turn === name;
}
