import { useT } from '@kindling/shared/i18n';
import { Navigate, pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { ButtonLink, EmptyState, Page } from '@kindling/shared/ui';
import { MailX } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { MailHelp } from './mail-help';

export default observer(function ActivationErrorPage(): ReactNode {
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
          <MailHelp email={user.email} prominent />
        ) : (
          <ButtonLink wide to={pathTo('login', {}, { next: pathTo('activate-error') })}>
            {t('account.activation.error.login')}
          </ButtonLink>
        )}
      </EmptyState>
    </Page>
  );
});
