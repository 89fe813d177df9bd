import { api, useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import type { ProfileSummary } from '@kindling/shared/contract';
import { Avatar, FictionalLabel } from '@kindling/shared/profiles';
import { HOURS_TO_ANSWER } from '@kindling/shared/rules';
import { Button, Dialog, Heading, Muted, Notice, Stack } from '@kindling/shared/ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Explanation = styled(Stack)`
  align-items: center;
  text-align: center;
`;

interface FictionalDialogProps {
  profile: ProfileSummary;
  onConfirmed: () => void;
  onClose: () => void;
}

/** Asked once, before the first credit is spent on a fictional profile. */
export function FictionalDialog({ profile, onConfirmed, onClose }: FictionalDialogProps): ReactNode {
  const t = useT();
  const { name } = profile;
  const title = t('chat.fictional.title', { name });
  const open = useRef(true);
  const confirm = useAction(async () => {
    session.user.set((await api('PATCH /api/account', { body: { fictional_confirmed: true } })).user);
    // Closing the dialog while this was on its way still means "do not send".
    if (open.current) onConfirmed();
  });

  useEffect(() => {
    open.current = true;
    return () => {
      open.current = false;
    };
  }, []);

  return (
    <Dialog label={title} onClose={onClose}>
      <Stack $gap={20}>
        <Explanation $gap={12}>
          <Avatar photo={profile.main_image} $size={88} />
          <FictionalLabel />
          <Heading>{title}</Heading>
          <p>{t('chat.fictional.text', { name })}</p>
          <Muted $small>{t('chat.fictional.refund', { hours: HOURS_TO_ANSWER })}</Muted>
        </Explanation>
        {confirm.error && <Notice tone="error">{confirm.error.message}</Notice>}
        <Stack $gap={8}>
          <Button variant="plain" onClick={onClose}>
            {t('chat.fictional.cancel')}
          </Button>
          <Button loading={confirm.busy} onClick={() => confirm.run()}>
            {t('chat.fictional.confirm')}
          </Button>
        </Stack>
      </Stack>
    </Dialog>
  );
}
