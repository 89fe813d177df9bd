import { api } from '@kindling/shared/http';
import { RichText, useT } from '@kindling/shared/i18n';
import { pathTo, useLocation } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { Button, Card, EmptyState, Muted, Page, PageTitle, TextField, TextLink } from '@kindling/shared/ui';
import { MailCheck } from 'lucide';
import { useState, type ReactNode } from 'react';
import { Form, useForm } from './form';

/** The login page hands over what was typed there in the history, to keep it out of the address. */
function useKnownEmail(): string {
  const handed = useLocation().state as { email?: string } | null;
  return session.user.current?.email ?? handed?.email ?? '';
}

export function ResetRequestPage(): ReactNode {
  const t = useT();
  const [sentTo, setSentTo] = useState<string>();
  const form = useForm({ email: useKnownEmail() }, async (body) => {
    await api('POST /api/password-resets', { body });
    setSentTo(body.email.trim());
  });
  const back = !session.user.current && (
    <TextLink $alone to={pathTo('login')}>
      {t('account.reset.back')}
    </TextLink>
  );

  if (sentTo) {
    return (
      <Page role="status">
        <EmptyState
          asPage
          icon={MailCheck}
          title={t('account.reset.sent.title')}
          text={<RichText id="account.reset.sent.text" values={{ email: sentTo }} />}
        >
          <Button wide variant="secondary" onClick={() => setSentTo(undefined)}>
            {t('account.reset.again')}
          </Button>
          {back}
        </EmptyState>
      </Page>
    );
  }
  return (
    <Page $narrow>
      <PageTitle>{t('account.reset.title')}</PageTitle>
      <Muted>{t('account.reset.text')}</Muted>
      <Card>
        <Form state={form} submitLabel={t('account.send_link')}>
          <TextField
            label={t('account.signup.email')}
            type="email"
            autoComplete="username"
            required
            {...form.bind('email')}
          />
        </Form>
      </Card>
      {back}
    </Page>
  );
}
