import { useT } from '@kindling/shared/i18n';
import { PasswordField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { EmailField } from '../signup/email-field';
import type { FormState } from './form';

interface NewAddressFieldsProps {
  form: FormState<'email' | 'password'>;
  label: string;
}

export function NewAddressFields({ form, label }: NewAddressFieldsProps): ReactNode {
  const t = useT();
  return (
    <>
      {/* As a `username`, a password manager would fill it with the address that is being replaced. */}
      <EmailField
        label={label}
        autoComplete="email"
        {...form.bind('email')}
        onChange={(email) => form.set('email', email)}
      />
      <PasswordField
        label={t('account.signup.password')}
        autoComplete="current-password"
        required
        {...form.bind('password')}
      />
    </>
  );
}
