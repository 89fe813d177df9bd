import { api, useAction } from '@kindling/shared/http';
import { RichText, useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { TextButton } from '@kindling/shared/ui';
import { MailX } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Alert, NotificationsLink } from './alert';

export const MailStoppedAlert = observer(function MailStoppedAlert(): ReactNode {
  const t = useT();
  const user = session.user.current;
  const resume = useAction(() =>
    api('PATCH /api/account', { body: { notifications_disabled: [] } }).then(
      ({ user: { notifications_disabled } }) => {
        session.user.update({ notifications_disabled });
        session.toasts.success(t('shell.mail_stopped.resumed'));
      },
      (error: unknown) => session.toasts.error(error),
    ),
  );

  const reason = user?.notifications_disabled.at(-1);
  if (!user || !reason) return null;
  const action = (
    <TextButton $alone onClick={() => resume.run()}>
      {t('shell.mail_stopped.resume')}
    </TextButton>
  );
  return (
    <Alert
      name="notifications-disabled"
      icon={MailX}
      action={action}
      dismissal="hide-disabled-notifications-alert"
    >
      <RichText id={`shell.mail_stopped.reason.${reason}`} values={{ email: user.email }} />{' '}
      <NotificationsLink />
    </Alert>
  );
});
