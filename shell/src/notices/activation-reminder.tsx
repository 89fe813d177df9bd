import { api, useAction } from '@kindling/shared/http';
import { RichText, useT } from '@kindling/shared/i18n';
import { hasRoute, pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { TextButton, TextLink } from '@kindling/shared/ui';
import { MailCheck } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Alert } from './alert';

export const ActivationReminder = observer(function ActivationReminder(): ReactNode {
  const t = useT();
  const user = session.user.current;
  const resend = useAction(() =>
    api('POST /api/activation-mails').then(
      () => session.toasts.success(t('shell.activation.sent')),
      (error: unknown) => session.toasts.error(error),
    ),
  );

  if (user?.status !== 'not_confirmed' || user.profile.status !== 'disabled') return null;
  const action = (
    <>
      <TextButton $alone onClick={() => resend.run()}>
        {t('shell.activation.resend')}
      </TextButton>
      {hasRoute('activate-pending') && (
        <TextLink $alone to={pathTo('activate-pending')}>
          {t('shell.activation.correct')}
        </TextLink>
      )}
    </>
  );
  return (
    <Alert name="activation" icon={MailCheck} action={action}>
      <RichText id="shell.activation.reminder" values={{ email: user.email }} />
    </Alert>
  );
});
