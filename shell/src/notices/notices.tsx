import type { ReactNode } from 'react';
import { PushAlert } from '../installed/push-alert';
import { ActivationReminder } from './activation-reminder';
import { Alerts } from './alert';
import { MailStoppedAlert } from './mail-stopped-alert';
import { PhotoAlert } from './photo-alert';

/** The alerts above a page, in order of importance. Each decides for itself whether it applies. */
export function Notices(): ReactNode {
  return (
    <Alerts>
      <ActivationReminder />
      <MailStoppedAlert />
      <PhotoAlert />
      <PushAlert />
    </Alerts>
  );
}
