import { api, useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { Navigate, pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { Button, ButtonLink, EmptyState, Notice, Page } from '@kindling/shared/ui';
import { MailX } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';

function Resend({ email }: { email: string }): ReactNode {
  const t = useT();
  const { run, busy, error } = useAction(async () => {
    await api('POST /api/activation-mails');
    session.toasts.success(t('account.activation.error.sent', { email }));
  });
  return (
    <>
      {error && <Notice tone="error">{error.message}</Notice>}
      <Button wide loading={busy} onClick={() => run()}>
        {t('account.activation.error.resend')}
      </Button>
    </>
  );
}

export const ActivationErrorPage = observer(function ActivationErrorPage(): ReactNode {
  const t = useT();
  const user = session.user.current;
  if (user?.status === 'active') return <Navigate replace to={pathTo('activate-done')} />;
  return (
    <Page>
      <EmptyState
        asPage
        icon={MailX}
        title={t('account.activation.error.title')}
        text={t('account.activation.error.text')}
      >
        {user ? (
          <Resend email={user.email} />
        ) : (
          <ButtonLink wide to={pathTo('login', {}, { next: pathTo('activate-error') })}>
            {t('account.activation.error.login')}
          </ButtonLink>
        )}
      </EmptyState>
    </Page>
  );
});
