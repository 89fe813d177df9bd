import type { ReactNode } from 'react';
import { ModalHost } from './modal-host';

/** Everything that can open over a page. Each decides for itself when it is wanted, and waits its turn. */
export function Popups(): ReactNode {
  return (
    <>
      <ModalHost />
    </>
  );
}
