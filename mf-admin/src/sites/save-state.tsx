import { Muted } from '@kindling/shared/ui';
import { useEffect, type ReactNode } from 'react';

/** Says beside a form's button where its changes stand, and asks before the browser drops them. */
export function SaveState({ changed, saved }: { changed: boolean; saved: boolean }): ReactNode {
  useEffect(() => {
    if (!changed) return;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [changed]);
  return (
    <Muted $small role="status">
      {changed ? 'Not saved yet.' : saved && 'Saved, and live.'}
    </Muted>
  );
}
