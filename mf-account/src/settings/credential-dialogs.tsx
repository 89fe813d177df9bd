import { api } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { size } from '@kindling/shared/theme';
import { Dialog, Heading, Muted, PasswordField, Stack, TextLink } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Form, useForm } from '../recovery/form';
import { NewAddressFields } from '../recovery/new-address-fields';
import { NewPasswordFields, NO_NEW_PASSWORD, PasswordOwner } from '../recovery/new-password-fields';

const Title = styled(Heading)`
  padding-right: ${size.target};
`;

const Forgotten = styled(TextLink)`
  align-self: center;
`;

interface FrameProps {
  title: string;
  text: string;
  onClose: () => void;
  children: ReactNode;
}

function Frame({ title, text, onClose, children }: FrameProps): ReactNode {
  const t = useT();
  return (
    <Dialog label={title} onClose={onClose}>
      <Stack $gap={12}>
        <Title>{title}</Title>
        <Muted>{text}</Muted>
        {children}
        <Forgotten $alone to={pathTo('reset-password')}>
          {t('account.password.forgotten')}
        </Forgotten>
      </Stack>
    </Dialog>
  );
}

interface DialogProps {
  onDone: () => void;
  onClose: () => void;
}

export function EmailDialog({ onDone, onClose }: DialogProps): ReactNode {
  const t = useT();
  const form = useForm({ email: '', password: '' }, async (body) => {
    const { pending } = await api('POST /api/mail-change', { body });
    session.toasts.success(t('account.email.sent', { email: pending }));
    onDone();
  });
  return (
    <Frame title={t('account.email.change')} text={t('account.email.text')} onClose={onClose}>
      <Form state={form} submitLabel={t('account.send_link')}>
        <NewAddressFields form={form} label={t('account.email.new')} />
      </Form>
    </Frame>
  );
}

export function PasswordDialog({ email, onDone, onClose }: DialogProps & { email: string }): ReactNode {
  const t = useT();
  const form = useForm({ old_password: '', ...NO_NEW_PASSWORD }, async (body) => {
    await api('PUT /api/account/password', { body });
    session.toasts.success(t('account.password.changed'));
    onDone();
  });
  return (
    <Frame title={t('account.password.change')} text={t('account.password.text')} onClose={onClose}>
      <Form state={form} submitLabel={t('account.password.change')}>
        <PasswordOwner email={email} />
        <PasswordField
          label={t('account.password.old')}
          autoComplete="current-password"
          required
          {...form.bind('old_password')}
        />
        <NewPasswordFields form={form} />
      </Form>
    </Frame>
  );
}
