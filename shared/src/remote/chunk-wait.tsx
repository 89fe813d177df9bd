import { Loading } from '@kindling/shared/ui';
import { useEffect, type ReactNode } from 'react';

interface ChunkWaitProps {
  deadline: number;
  onFailure: (error: Error) => void;
}

/** Shows while a lazy part loads, and gives up on one that hangs. */
export function ChunkWait({ deadline, onFailure }: ChunkWaitProps): ReactNode {
  useEffect(() => {
    const error = Object.assign(new Error(`A chunk did not load within ${deadline} ms.`), {
      name: 'ChunkLoadError',
    });
    const timer = setTimeout(onFailure, deadline, error);
    return () => clearTimeout(timer);
  }, [deadline, onFailure]);
  return <Loading />;
}
