import { ErrorBoundary, lazy, Waiting } from '@kindling/shared/remote';
import { session } from '@kindling/shared/session';
import { observer } from 'mobx-react-lite';
import { useEffect, useState, type ReactNode } from 'react';
import { useTurn } from '../popups/use-turn';
import { useMembersArea } from './use-members-area';

const DELAY_MS = 40_000;
const DISMISSAL = 'hide-time-bonus-modal';

const BonusDialog = lazy(() => import('./bonus-dialog'));

export const BonusPopup = observer(function BonusPopup(): ReactNode {
  const { user, offers, dismissals } = session;
  const inside = useMembersArea() && user.current !== null;
  const [waited, setWaited] = useState(false);

  useEffect(() => {
    if (!inside) return undefined;
    const timer = setTimeout(() => setWaited(true), DELAY_MS);
    return () => {
      clearTimeout(timer);
      setWaited(false);
    };
  }, [inside]);

  const wanted =
    inside &&
    waited &&
    user.current?.credits === 0 &&
    !dismissals.has(DISMISSAL) &&
    offers.timeBonus !== undefined;
  if (!useTurn('time-bonus', wanted)) return null;
  return (
    // A dialog that fails to load gives up its turn.
    <ErrorBoundary onError={() => setWaited(false)}>
      <Waiting>
        <BonusDialog onClose={() => dismissals.add(DISMISSAL)} />
      </Waiting>
    </ErrorBoundary>
  );
});
