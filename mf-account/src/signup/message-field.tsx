import { TextAreaField } from '@kindling/shared/forms';
import { useAnswer } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { Avatar, FictionalLabel, FictionalNotice } from '@kindling/shared/profiles';
import { session } from '@kindling/shared/session';
import { Stack } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Recipient = styled.div`
  display: flex;
  align-items: center;
  gap: 8px;
  font-weight: 700;
  overflow-wrap: anywhere;
`;

interface MessageFieldProps {
  to: number;
  value: string;
  onChange: (value: string) => void;
}

/** A link can carry any text, so it is always shown, with its price, before it goes out in the member's name. */
export function MessageField({ to, value, onChange }: MessageFieldProps): ReactNode {
  const t = useT();
  const profile = useAnswer('GET /api/members/{id}', { params: { id: to } }).data?.profile;
  const { message_credits: cost, signup_credits: free } = session.site.settings;
  const willWait = profile?.fictional === true || cost > free;
  return (
    <Stack $gap={8}>
      {profile && (
        <Recipient>
          <Avatar photo={profile.main_image} $size={40} />
          <bdi>{profile.name}</bdi>
          {profile.fictional && <FictionalLabel />}
        </Recipient>
      )}
      <TextAreaField
        label={t('account.signup.message')}
        hint={t(willWait ? 'account.signup.message.later' : 'account.signup.message.cost', { cost })}
        rows={2}
        dir="auto"
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      {profile?.fictional && <FictionalNotice name={profile.name} />}
    </Stack>
  );
}
