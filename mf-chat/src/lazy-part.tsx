import { ErrorBoundary, lazy, Waiting } from '@kindling/shared/remote';
import { session } from '@kindling/shared/session';
import type { ComponentType, ReactNode } from 'react';

/** A picker or dialog that loads when it opens. If that fails, the chat stays and the next try loads it anew. */
export function lazyPart<Props extends { onClose: () => void }>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  const Part = lazy(load);

  function giveUp(error: unknown, { onClose }: Props): void {
    session.toasts.error(error);
    onClose();
  }

  return function LazyPart(props: Props): ReactNode {
    return (
      <ErrorBoundary onError={(error) => giveUp(error, props)}>
        <Waiting>
          <Part {...props} />
        </Waiting>
      </ErrorBoundary>
    );
  };
}
