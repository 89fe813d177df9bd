import { RichText, useT } from '@kindling/shared/i18n';
import { Navigate, pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { EmptyState, Page } from '@kindling/shared/ui';
import { MailCheck } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { MailHelp } from './mail-help';

export default observer(function ActivationPendingPage(): ReactNode {
  const t = useT();
  const user = session.user.current;
  if (user?.status !== 'not_confirmed') return <Navigate replace to={pathTo('activate-done')} />;
  return (
    <Page>
      <EmptyState
        asPage
        icon={MailCheck}
        title={t('account.signup.complete.title')}
        text={<RichText id="account.signup.complete.text" values={{ email: user.email }} />}
      >
        <MailHelp email={user.email} prominent />
      </EmptyState>
    </Page>
  );
});
