import type { ReactNode } from 'react';
import { PushAlert } from '../installed/push-alert';
import { ActivationReminder } from './activation-reminder';
import { MailStoppedAlert } from './mail-stopped-alert';
import { PhotoAlert } from './photo-alert';

/**
 * The banners and alerts above a page. Each decides for itself whether it applies. Of the alerts only
 * the first that does is shown, so they stand in order of importance.
 */
export function Notices(): ReactNode {
  return (
    <>
      <ActivationReminder />
      <MailStoppedAlert />
      <PhotoAlert />
      <PushAlert />
    </>
  );
}
