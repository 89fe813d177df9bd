import { useAnswer } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { pathTo, useSearchParams } from '@kindling/shared/router';
import { ButtonLink, EmptyState, ErrorState, Loading, Page, TextLink } from '@kindling/shared/ui';
import { MailX } from 'lucide';
import type { ReactNode } from 'react';
import { FlowPage } from './flow-page';

export default function CompleteSignupPage(): ReactNode {
  const t = useT();
  const token = useSearchParams()[0].get('token') ?? '';
  const { data, error, reload } = useAnswer('GET /api/complete-signup', { query: { token } });

  if (data) return <FlowPage lead={{ token, email: data.email }} />;
  if (!error) return <Loading />;
  const isDeadLink = error.code === 'link_invalid' || error.code === 'invalid_fields';
  return (
    <Page>
      {isDeadLink ? (
        <EmptyState asPage icon={MailX} title={t('account.signup.dead_link')}>
          <ButtonLink wide to={pathTo('signup')}>
            {t('account.signup.title')}
          </ButtonLink>
          <TextLink $alone to={pathTo('login')}>
            {t('shared.login')}
          </TextLink>
        </EmptyState>
      ) : (
        <ErrorState asPage error={error} onRetry={reload} />
      )}
    </Page>
  );
}
