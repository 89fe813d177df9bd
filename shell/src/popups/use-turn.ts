import { session } from '@kindling/shared/session';
import { useEffect } from 'react';

/** Whether a pop-up may show now. It waits in the queue of modals for as long as it is wanted. Use it in an observer. */
export function useTurn(name: string, wanted: boolean): boolean {
  const { modals } = session;
  // A change of member empties the queue, so a pop-up that is still wanted lines up again.
  const { login } = session.user;
  useEffect(() => {
    if (!wanted) return undefined;
    modals.open({ turn: name });
    return () => modals.withdraw({ turn: name });
  }, [modals, name, wanted, login]);
  return wanted && modals.current !== undefined && 'turn' in modals.current && modals.current.turn === name;
}
