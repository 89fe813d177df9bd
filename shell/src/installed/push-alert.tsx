import { useAction } from '@kindling/shared/http';
import { RichText, useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { TextButton } from '@kindling/shared/ui';
import { BellRing } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { MAIN_ID } from '../frame/use-arrival';
import { Alert, NotificationsLink } from '../notices/alert';

export const PushAlert = observer(function PushAlert(): ReactNode {
  const t = useT();
  const { push, toasts, user } = session;
  const turnOn = useAction(async () => {
    try {
      await push.subscribe();
    } catch {
      toasts.failure(t('shell.push.failed'));
    }
    if (push.state === 'not-subscribed') return;
    if (push.isSubscribed) toasts.success(t('shell.push.subscribed'));
    if (push.state === 'denied') toasts.failure(t('shell.push.denied'));
    // The button that has the focus is about to go.
    document.getElementById(MAIN_ID)?.focus({ preventScroll: true });
  });

  if (!user.current || push.capability !== 'capable' || push.state !== 'not-subscribed') return null;
  const action = (
    <TextButton $alone onClick={() => turnOn.run()}>
      {t('shell.push.turn_on')}
    </TextButton>
  );
  return (
    <Alert name="push" icon={BellRing} action={action} dismissal="hide-push-notification-alert">
      <RichText id="shell.push.alert" /> <NotificationsLink />
    </Alert>
  );
});
