import { api } from '@kindling/shared/http';
import { office, OfficeForm, OfficePage, Panel, useForm } from '@kindling/shared/office';
import { PASSWORD_LENGTH } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { PasswordField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const EMPTY = { current_password: '', password: '' };

const Narrow = styled.div`
  max-width: 480px;
`;

export default function PasswordPage(): ReactNode {
  const { email } = office().staff;
  const form = useForm(EMPTY, async (body) => {
    await api('PUT /api/admin/password', { body });
    form.set(EMPTY);
    session.toasts.success('Your password is changed.');
  });

  return (
    <OfficePage
      title="Your password"
      lead={`You log in as ${email}. For a new phone, ask an owner to reset your login.`}
    >
      <Narrow>
        <Panel title="Change it" lead="This logs you out on every other device.">
          <OfficeForm form={form} action="Change password">
            <input hidden readOnly autoComplete="username" value={email} />
            <PasswordField
              label="Current password"
              autoComplete="current-password"
              {...form.text('current_password')}
            />
            <PasswordField
              label="New password"
              hint={`At least ${PASSWORD_LENGTH.min} characters.`}
              autoComplete="new-password"
              {...form.text('password')}
            />
          </OfficeForm>
        </Panel>
      </Narrow>
    </OfficePage>
  );
}
