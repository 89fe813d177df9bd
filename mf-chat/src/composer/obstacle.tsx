import type { ChatObstacle, ProfileSummary } from '@kindling/shared/contract';
import { useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { pathTo, useLocation } from '@kindling/shared/router';
import { FREE_CONVERSATIONS } from '@kindling/shared/rules';
import { Button, ButtonLink, Icon, Notice, Stack } from '@kindling/shared/ui';
import { Crown } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { conversations } from '../stores/conversations';

interface ObstacleProps {
  obstacle: ChatObstacle;
  profile: ProfileSummary;
}

/** In place of the composer: why the member cannot write here, and what they can do about it. */
export const Obstacle = observer(function Obstacle({ obstacle, profile }: ObstacleProps): ReactNode {
  const t = useT();
  const next = useLocation().pathname;
  const { id, name, deleted } = profile;
  const { thread } = conversations().with(id);
  const unblock = useAction(() => thread.setBlocked(false));

  return (
    <Stack $gap={12} role="status">
      <Notice>
        {t(`chat.obstacle.${deleted ? 'deleted' : obstacle}`, { name, max: FREE_CONVERSATIONS })}
      </Notice>
      {unblock.error && <Notice tone="error">{unblock.error.message}</Notice>}
      {thread.details?.blocked && (
        <Button variant="quiet" loading={unblock.busy} onClick={() => unblock.run()}>
          {t('chat.block.lift')}
        </Button>
      )}
      {obstacle === 'self_invisible' && (
        <ButtonLink to={pathTo('settings')}>{t('chat.obstacle.settings')}</ButtonLink>
      )}
      {obstacle === 'conversation_limit' && (
        <ButtonLink to={pathTo('premium', {}, { next })}>
          <Icon icon={Crown} size={20} />
          {t('chat.obstacle.premium')}
        </ButtonLink>
      )}
    </Stack>
  );
});
