import { api, useAnswer } from '@kindling/shared/http';
import { RichText, useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { Button, ButtonLink, Notice, Stack } from '@kindling/shared/ui';
import { MailQuestion } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { User } from '@kindling/shared/contract';
import { EmailDialog, PasswordDialog } from './credential-dialogs';
import { RowAction } from './row-action';
import { Row, Rows, Section, Words } from './section';

interface AccountSectionProps {
  user: User;
  onPasswordChanged: () => void;
}

export function AccountSection({ user, onPasswordChanged }: AccountSectionProps): ReactNode {
  const t = useT();
  const [open, setOpen] = useState<'email' | 'password'>();
  const change = useAnswer('GET /api/mail-change');
  // The link may have been opened elsewhere since this was loaded.
  const pending = change.data?.pending === user.email ? null : change.data?.pending;
  const close = (): void => setOpen(undefined);

  function finish(): void {
    if (open === 'password') onPasswordChanged();
    change.reload();
    close();
  }

  const cancel = (
    <RowAction variant="secondary" work={() => api('DELETE /api/mail-change').then(change.reload)}>
      {t('account.email.cancel')}
    </RowAction>
  );
  return (
    <Section id="account" title={t('account.settings.account')}>
      <Rows>
        <Stack $gap={12}>
          <Row>
            <Words>
              <b>{t('account.signup.email')}</b>
              <p>{user.email}</p>
            </Words>
            <Button
              compact
              variant="quiet"
              aria-label={t('account.email.change')}
              onClick={() => setOpen('email')}
            >
              {t('account.settings.change')}
            </Button>
          </Row>
          {pending && (
            <Notice icon={MailQuestion} action={cancel}>
              <RichText id="account.email.pending" values={{ email: pending }} />
            </Notice>
          )}
        </Stack>
        <Row>
          <Words>
            <b>{t('account.signup.password')}</b>
            <p>{t('account.password.text')}</p>
          </Words>
          <Button
            compact
            variant="quiet"
            aria-label={t('account.password.change')}
            onClick={() => setOpen('password')}
          >
            {t('account.settings.change')}
          </Button>
        </Row>
        <Row>
          <Words>
            <b>{t('account.settings.notifications')}</b>
            <p>
              {t(
                user.notifications_disabled.length > 0
                  ? 'account.settings.notifications.stopped'
                  : 'account.settings.notifications.text',
              )}
            </p>
          </Words>
          <ButtonLink
            compact
            variant="quiet"
            aria-label={t('account.settings.notifications.change')}
            to={pathTo('notifications')}
          >
            {t('account.settings.change')}
          </ButtonLink>
        </Row>
      </Rows>
      {open === 'email' && <EmailDialog onDone={finish} onClose={close} />}
      {open === 'password' && <PasswordDialog email={user.email} onDone={finish} onClose={close} />}
    </Section>
  );
}
