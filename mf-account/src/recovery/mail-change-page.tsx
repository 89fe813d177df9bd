import { api } from '@kindling/shared/http';
import { RichText, useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { ButtonLink, EmptyState, ErrorState, Loading, Page } from '@kindling/shared/ui';
import { MailCheck, MailX } from 'lucide';
import type { ReactNode } from 'react';
import { isBadLink, useLink } from './use-link';

async function confirm(token: string, idempotencyKey: string): Promise<{ email: string }> {
  const answer = await api('POST /api/mail-change/do', { body: { token } }, { idempotencyKey });
  // A refresh that fails is made up for by the next poll.
  await session.user.refresh().catch(() => undefined);
  return answer;
}

export function MailChangePage(): ReactNode {
  const t = useT();
  const { data, error, reload } = useLink(confirm);
  const onward = (
    <ButtonLink wide to={pathTo('settings')}>
      {t(session.user.current ? 'account.settings.title' : 'shared.login')}
    </ButtonLink>
  );

  if (!error && !data) return <Loading />;
  if (error && !isBadLink(error) && error.code !== 'email_taken') {
    return (
      <Page>
        <ErrorState asPage error={error} onRetry={reload} />
      </Page>
    );
  }
  return (
    <Page>
      <EmptyState
        asPage
        icon={error ? MailX : MailCheck}
        title={t(error ? 'account.mail_change.failed' : 'account.mail_change.done.title')}
        text={
          error?.message ?? <RichText id="account.mail_change.done.text" values={{ email: data?.email }} />
        }
      >
        {onward}
      </EmptyState>
    </Page>
  );
}
