import { SignUpLink } from '@kindling/shared/frame';
import { useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import {
  Button,
  Card,
  Muted,
  Notice,
  Page,
  PageTitle,
  PasswordField,
  Stack,
  TextField,
  TextLink,
} from '@kindling/shared/ui';
import { useState, type ReactNode, type SyntheticEvent } from 'react';

/** Once the member is logged in, the route's guard sends them on. */
export function LoginPage(): ReactNode {
  const t = useT();
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const { run, busy, error } = useAction(() => session.user.logIn(email, password));

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    run();
  }

  return (
    <Page $narrow>
      <PageTitle>{t('shell.login.heading')}</PageTitle>
      <Card>
        <Stack as="form" method="post" noValidate onSubmit={submit}>
          <TextField
            label={t('shell.login.email')}
            name="email"
            type="email"
            autoComplete="username"
            value={email}
            error={error?.fields.email}
            onChange={(event) => setEmail(event.target.value)}
          />
          <PasswordField
            label={t('shell.login.password')}
            name="password"
            autoComplete="current-password"
            value={password}
            error={error?.fields.password}
            onChange={(event) => setPassword(event.target.value)}
          />
          <TextLink $alone to={pathTo('reset-password')} state={{ email }}>
            {t('shell.login.forgotten')}
          </TextLink>
          {error && error.code !== 'invalid_fields' && <Notice tone="error">{error.message}</Notice>}
          <Button type="submit" loading={busy}>
            {t('shell.login.submit')}
          </Button>
        </Stack>
      </Card>
      {session.site.settings.may_sign_up && (
        <Stack $gap={8}>
          <Muted>{t('shell.login.new_here')}</Muted>
          <SignUpLink variant="secondary">{t('shell.login.join')}</SignUpLink>
        </Stack>
      )}
    </Page>
  );
}
