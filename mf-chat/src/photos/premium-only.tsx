import { useT } from '@kindling/shared/i18n';
import { pathTo, useLocation } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { ButtonLink, Dialog, Icon, Stack } from '@kindling/shared/ui';
import { Crown } from 'lucide';
import type { ReactNode } from 'react';
import { DialogTitle } from '../dialog-title';

export default function PremiumOnly({ onClose }: { onClose: () => void }): ReactNode {
  const t = useT();
  const next = useLocation().pathname;
  const title = t('chat.photo.premium.title');
  return (
    <Dialog label={title} onClose={onClose}>
      <Stack $gap={20}>
        <DialogTitle>{title}</DialogTitle>
        <p>{t('chat.photo.premium.text', { cost: session.site.settings.photo_credits })}</p>
        <ButtonLink to={pathTo('premium', {}, { next })}>
          <Icon icon={Crown} size={20} />
          {t('chat.obstacle.premium')}
        </ButtonLink>
      </Stack>
    </Dialog>
  );
}
