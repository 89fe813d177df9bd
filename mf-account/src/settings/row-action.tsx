import { useAction } from '@kindling/shared/http';
import { session } from '@kindling/shared/session';
import { Button, type ButtonProps } from '@kindling/shared/ui';
import type { ReactNode } from 'react';

/** A button whose success takes it off the page. Its section then gets the focus, which would else be lost. */
export function RowAction({ work, ...button }: ButtonProps & { work: () => Promise<void> }): ReactNode {
  const { run, busy } = useAction((section: HTMLElement | null) =>
    work().then(
      () => section?.focus({ preventScroll: true }),
      (error: unknown) => session.toasts.error(error),
    ),
  );
  return (
    <Button
      compact
      variant="quiet"
      {...button}
      loading={busy}
      onClick={(event) => run(event.currentTarget.closest('section'))}
    />
  );
}
