import { api, useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { size } from '@kindling/shared/theme';
import { Button, ButtonLink, Dialog, EmptyState, Heading, Notice, Stack } from '@kindling/shared/ui';
import { Ban } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

interface Member {
  id: number;
  name: string;
}

/** Leaves room for the dialog's close button. */
const Question = styled(Heading)`
  padding-right: ${size.target};
`;

/** The server sends this event too, but this page must follow also while the stream is down. */
export function announceBlock(id: number): void {
  session.live.emit({ type: 'block', profile: id });
}

export function BlockDialog({ id, name, onClose }: Member & { onClose: () => void }): ReactNode {
  const t = useT();
  const title = t('shared.reporting.block', { name });
  const block = useAction(async () => {
    await api('PUT /api/blocks/{id}', { params: { id } });
    announceBlock(id);
  });
  return (
    <Dialog label={title} onClose={onClose}>
      <Stack $gap={20}>
        <Question>{title}</Question>
        <p>{t('shared.reporting.block_offer', { name })}</p>
        {block.error && <Notice tone="error">{block.error.message}</Notice>}
        <Stack $gap={8}>
          <Button variant="plain" onClick={onClose}>
            {t('shared.view.cancel')}
          </Button>
          <Button loading={block.busy} onClick={() => block.run()}>
            {title}
          </Button>
        </Stack>
      </Stack>
    </Dialog>
  );
}

/** Takes the place of a profile that was just blocked, with the way to undo that. */
export function Blocked({ id, name }: Member): ReactNode {
  const t = useT();
  const unblock = useAction(async () => {
    await api('DELETE /api/blocks/{id}', { params: { id } });
    session.live.emit({ type: 'profile', profile: id });
  });
  return (
    <EmptyState asPage icon={Ban} title={t('shared.reporting.blocked', { name })}>
      {unblock.error && <Notice tone="error">{unblock.error.message}</Notice>}
      <ButtonLink wide to={pathTo('members')}>
        {t('shared.view.search')}
      </ButtonLink>
      <Button variant="plain" loading={unblock.busy} onClick={() => unblock.run()}>
        {t('shared.view.unblock')}
      </Button>
    </EmptyState>
  );
}
