import { useAnswer } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { Avatar, FictionalLabel, FictionalNotice } from '@kindling/shared/profiles';
import { session } from '@kindling/shared/session';
import { color, radius } from '@kindling/shared/theme';
import { Muted, Stack } from '@kindling/shared/ui';
import { useId, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Recipient = styled.div`
  display: flex;
  align-items: center;
  gap: 8px;
  font-weight: 700;
  overflow-wrap: anywhere;
`;

const Text = styled.textarea`
  width: 100%;
  padding: 12px 14px;
  border: 1.5px solid ${color.border};
  border-radius: ${radius.field};
  background: ${color.surface};
  resize: vertical;
`;

interface MessageFieldProps {
  to: number;
  value: string;
  onChange: (value: string) => void;
}

/** A link can carry any text, so it is always shown, with its price, before it goes out in the member's name. */
export function MessageField({ to, value, onChange }: MessageFieldProps): ReactNode {
  const t = useT();
  const id = useId();
  const profile = useAnswer('GET /api/members/{id}', { params: { id: to } }).data?.profile;
  const { message_credits: cost, signup_credits: free } = session.site.settings;
  const willWait = profile?.fictional === true || cost > free;
  return (
    <Stack $gap={8}>
      <Recipient>
        <Avatar photo={profile?.main_image ?? null} $size={40} />
        <label htmlFor={id}>
          {profile ? t('account.signup.message.to', { name: profile.name }) : t('account.signup.message')}
        </label>
        {profile?.fictional && <FictionalLabel />}
      </Recipient>
      <Text
        id={id}
        rows={2}
        dir="auto"
        aria-describedby={`${id}-cost`}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      <Muted id={`${id}-cost`} $small>
        {t(willWait ? 'account.signup.message.later' : 'account.signup.message.cost', { cost })}
      </Muted>
      {profile?.fictional && <FictionalNotice name={profile.name} />}
    </Stack>
  );
}
