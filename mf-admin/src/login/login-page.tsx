import { api } from '@kindling/shared/http';
import { OfficeForm, useForm } from '@kindling/shared/office';
import { useSearchParams } from '@kindling/shared/router';
import { Muted, PasswordField, TextField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { CodeField, Door } from './door';
import { enter } from './enter';

export default function LoginPage(): ReactNode {
  const [search] = useSearchParams();
  const form = useForm({ email: '', password: '', code: '' }, async (body) => {
    await api('POST /api/admin/login', { body });
    await enter(search.get('next'));
  });

  return (
    <Door title="Log in">
      <OfficeForm form={form} action="Log in">
        <TextField label="E-mail address" type="email" autoComplete="username" {...form.text('email')} />
        <PasswordField label="Password" autoComplete="current-password" {...form.text('password')} />
        <CodeField {...form.text('code')} />
      </OfficeForm>
      <Muted $small>Lost your password or your phone? An owner can reset your login.</Muted>
    </Door>
  );
}
