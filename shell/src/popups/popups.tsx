import type { ReactNode } from 'react';
import { BonusPopup } from '../offers/bonus-popup';
import { EntryWarning } from './entry-warning';
import { ModalHost } from './modal-host';
import { NewLike } from './new-like';

/** Everything that can open over a page. Each decides for itself when it is wanted, and waits its turn. */
export function Popups(): ReactNode {
  return (
    <>
      <ModalHost />
      <EntryWarning />
      <NewLike />
      <BonusPopup />
    </>
  );
}
