import type { AnswerOf } from '@kindling/shared/contract';
import { api, ApiError } from '@kindling/shared/http';
import { Loaded, OfficeForm, useForm } from '@kindling/shared/office';
import { pathTo, useSearchParams } from '@kindling/shared/router';
import { PASSWORD_LENGTH } from '@kindling/shared/rules';
import { color, radius } from '@kindling/shared/theme';
import { FieldLabel, Muted, PasswordField, Stack, TextLink } from '@kindling/shared/ui';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { CodeField, Door } from './door';
import { enter } from './enter';

type Invitation = AnswerOf<'POST /api/admin/invitation-checks'>;

/** Black on white in any scheme, as cameras expect. */
const Qr = styled.svg`
  align-self: center;
  width: 220px;
  margin-inline: auto;
  border-radius: ${radius.label};
  background: white;
  fill: black;
  shape-rendering: crispEdges;
`;

const Key = styled.code`
  padding: 10px 12px;
  border-radius: ${radius.label};
  background: ${color.sunken};
  text-align: center;
  user-select: all;
`;

function SetUp({ token, invitation }: { token: string; invitation: Invitation }): ReactNode {
  const { name, email, key, uri, qr } = invitation;
  const form = useForm({ password: '', code: '' }, async (values) => {
    await api('POST /api/admin/invitation-acceptances', { body: { ...values, token } });
    await enter();
  });

  return (
    <Door title="Set up your login" lead={`Welcome, ${name}. You will log in as ${email}.`}>
      <OfficeForm form={form} action="Save and log in">
        <input hidden readOnly autoComplete="username" value={email} />
        <PasswordField
          label="Choose a password"
          hint={`At least ${PASSWORD_LENGTH.min} characters.`}
          autoComplete="new-password"
          {...form.text('password')}
        />
        <Stack $gap={8}>
          <FieldLabel as="p">Scan this with an authenticator app</FieldLabel>
          <Qr role="img" aria-label="QR code of the key below" viewBox={`0 0 ${qr.size} ${qr.size}`}>
            <path d={qr.path} />
          </Qr>
          <Muted $small>
            Or <a href={uri}>open the app on this device</a>, or type this key into it:
          </Muted>
          <Key>{key.replace(/.{4}(?=.)/g, '$& ')}</Key>
        </Stack>
        <CodeField {...form.text('code')} />
      </OfficeForm>
    </Door>
  );
}

export default function InvitationPage(): ReactNode {
  const token = useSearchParams()[0].get('token') ?? '';
  const [{ data, error }, setOutcome] = useState<{ data?: Invitation; error?: ApiError }>({});
  const reload = useCallback(() => {
    api('POST /api/admin/invitation-checks', { body: { token } }).then(
      (found) => setOutcome({ data: found }),
      (thrown: unknown) => setOutcome({ error: ApiError.from(thrown) }),
    );
  }, [token]);
  useEffect(reload, [reload]);

  if (error?.code === 'invitation_gone') {
    return (
      <Door title="This link no longer works" lead={error.message}>
        <TextLink $alone to={pathTo('admin-login')}>
          Go to the login
        </TextLink>
      </Door>
    );
  }
  return (
    <Loaded answer={{ data, error, reload }}>{(found) => <SetUp token={token} invitation={found} />}</Loaded>
  );
}
