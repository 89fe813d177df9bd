import type { ChatObstacle } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { pathTo, useLocation } from '@kindling/shared/router';
import { FREE_CONVERSATIONS } from '@kindling/shared/rules';
import { ButtonLink, Icon, Notice, Stack } from '@kindling/shared/ui';
import { Crown } from 'lucide';
import type { ReactNode } from 'react';

/** In place of the composer: why the member cannot write here. */
export function Obstacle({ obstacle, name }: { obstacle: ChatObstacle; name: string }): ReactNode {
  const t = useT();
  const next = useLocation().pathname;
  return (
    <Stack $gap={12} role="status">
      <Notice>{t(`chat.obstacle.${obstacle}`, { name, max: FREE_CONVERSATIONS })}</Notice>
      {obstacle === 'conversation_limit' && (
        <ButtonLink to={pathTo('premium', {}, { next })}>
          <Icon icon={Crown} size={20} />
          {t('chat.obstacle.premium')}
        </ButtonLink>
      )}
    </Stack>
  );
}
