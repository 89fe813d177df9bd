import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { PREMIUM_PHOTOS } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { Muted, Notice, TextLink } from '@kindling/shared/ui';
import { Crown } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Section } from '../section';
import { Album } from './album';
import { ownAlbum } from './album-store';

export const PhotosSection = observer(function PhotosSection(): ReactNode {
  const t = useT();
  const premium = session.user.current?.paid_user;
  const { photos, limit, isFull } = ownAlbum();
  return (
    <Section
      title={t('account.photos.title')}
      text={photos?.length === 0 ? t('account.photos.empty') : undefined}
      aside={
        <Muted role="status">{photos && t('account.photos.count', { count: photos.length, limit })}</Muted>
      }
    >
      <Album />
      {photos && isFull && !premium && (
        <Notice
          icon={Crown}
          action={
            <TextLink $alone to={pathTo('premium', {}, { next: pathTo('profile') })}>
              {t('account.photos.premium.action')}
            </TextLink>
          }
        >
          {photos.length > limit
            ? t('account.photos.premium.hidden', { limit })
            : t('account.photos.premium.text', { limit: PREMIUM_PHOTOS })}
        </Notice>
      )}
    </Section>
  );
});
