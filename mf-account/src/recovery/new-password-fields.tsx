import { useT } from '@kindling/shared/i18n';
import { PASSWORD_LENGTH } from '@kindling/shared/rules';
import { PasswordField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import type { FormState } from './form';

export const NO_NEW_PASSWORD = { password: '', password_repeat: '' };

/** Tells a password manager whose password the form changes. */
export function PasswordOwner({ email }: { email: string }): ReactNode {
  return <input hidden readOnly name="username" type="email" autoComplete="username" value={email} />;
}

export function NewPasswordFields({ form }: { form: FormState<keyof typeof NO_NEW_PASSWORD> }): ReactNode {
  const t = useT();
  return (
    <>
      <PasswordField
        label={t('account.password.new')}
        hint={t('account.signup.password.hint', { min: PASSWORD_LENGTH.min })}
        autoComplete="new-password"
        required
        {...form.bind('password')}
      />
      <PasswordField
        label={t('account.password.repeat')}
        autoComplete="new-password"
        required
        {...form.bind('password_repeat')}
      />
    </>
  );
}
