import { api, useAction } from '@kindling/shared/http';
import { RichText, useT } from '@kindling/shared/i18n';
import { useRoute } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { contentWidth, from } from '@kindling/shared/theme';
import { Notice, TextButton } from '@kindling/shared/ui';
import { MailCheck } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Reminder = styled(Notice)`
  ${contentWidth}
  margin-bottom: 12px;

  ${from.md} {
    margin-block: 20px -8px;
    padding-block: 2px;
  }
`;

export const ActivationReminder = observer(function ActivationReminder(): ReactNode {
  const t = useT();
  const user = session.user.current;
  const hidden = useRoute()?.route.hiddenAlerts?.includes('activation');
  const resend = useAction(() =>
    api('POST /api/activation-mails').then(
      () => session.toasts.success(t('shell.activation.sent')),
      (error: unknown) => session.toasts.error(error),
    ),
  );

  if (user?.status !== 'not_confirmed' || hidden) return null;
  const action = (
    <TextButton $alone onClick={() => resend.run()}>
      {t('shell.activation.resend')}
    </TextButton>
  );
  return (
    <Reminder icon={MailCheck} action={action}>
      <RichText id="shell.activation.reminder" values={{ email: user.email }} />
    </Reminder>
  );
});
