import { api } from '@kindling/shared/http';
import { RichText, useT } from '@kindling/shared/i18n';
import { pathTo, useNavigate } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import {
  ButtonLink,
  Card,
  EmptyState,
  ErrorState,
  Loading,
  Muted,
  Page,
  PageTitle,
} from '@kindling/shared/ui';
import { MailX } from 'lucide';
import type { ReactNode } from 'react';
import { Form, useForm } from './form';
import { NewPasswordFields, NO_NEW_PASSWORD, PasswordOwner } from './new-password-fields';
import { isBadLink, useLink } from './use-link';

function check(token: string): Promise<{ email: string }> {
  return api('POST /api/password-resets/check', { body: { token } });
}

export function NewPasswordPage(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const { token, data: owner, error, reload } = useLink(check);
  const form = useForm(NO_NEW_PASSWORD, async (typed) => {
    const { user } = await api('POST /api/password-resets/do', { body: { token, ...typed } });
    session.user.set(user);
    session.toasts.success(t('account.password.changed'));
    await navigate(pathTo('members'), { replace: true });
  });

  if (isBadLink(error ?? form.error)) {
    return (
      <Page>
        <EmptyState asPage icon={MailX} title={t('account.activation.error.text')}>
          <ButtonLink wide to={pathTo('reset-password')}>
            {t('account.reset.again')}
          </ButtonLink>
        </EmptyState>
      </Page>
    );
  }
  if (!owner)
    return <Page>{error ? <ErrorState asPage error={error} onRetry={reload} /> : <Loading />}</Page>;
  return (
    <Page $narrow>
      <PageTitle>{t('account.reset.choose.title')}</PageTitle>
      <Muted>
        <RichText id="account.reset.choose.text" values={{ email: owner.email }} />
      </Muted>
      <Card>
        <Form state={form} submitLabel={t('account.reset.choose.submit')}>
          <PasswordOwner email={owner.email} />
          <NewPasswordFields form={form} />
        </Form>
      </Card>
    </Page>
  );
}
