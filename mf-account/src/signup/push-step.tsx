import { useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { color } from '@kindling/shared/theme';
import { Button, Icon, Muted, Notice, Stack } from '@kindling/shared/ui';
import { BellRing } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Disc = styled.div`
  display: grid;
  place-items: center;
  width: 112px;
  height: 112px;
  margin: 8px auto;
  border-radius: 50%;
  background: ${color.goldSoft};
  color: ${color.onGoldSoft};
`;

export function PushStep({ onDone }: { onDone: () => void }): ReactNode {
  const t = useT();
  const { run, busy, error } = useAction(async () => {
    await session.push.subscribe();
    // Declining the browser's question is an answer too.
    onDone();
  });
  return (
    <Stack>
      <Muted>{t('account.signup.push.text')}</Muted>
      <Disc>
        <Icon icon={BellRing} size={48} />
      </Disc>
      {error && <Notice tone="error">{error.message}</Notice>}
      <Button loading={busy} onClick={() => run()}>
        {t('account.signup.push.turn_on')}
      </Button>
    </Stack>
  );
}
