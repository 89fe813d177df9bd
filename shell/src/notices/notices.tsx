import type { ReactNode } from 'react';
import { ActivationReminder } from './activation-reminder';

/** The banners and alerts above a page. Each decides for itself whether it shows. */
export function Notices(): ReactNode {
  return (
    <>
      <ActivationReminder />
    </>
  );
}
