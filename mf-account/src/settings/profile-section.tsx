import { useT } from '@kindling/shared/i18n';
import { Portrait } from '@kindling/shared/profiles';
import { pathTo } from '@kindling/shared/router';
import { color, covering, radius } from '@kindling/shared/theme';
import { ButtonLink, Icon, Stack } from '@kindling/shared/ui';
import { Check } from 'lucide';
import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { ownAlbum } from '../profile/album/album-store';
import { LocationForm } from '../profile/location-form';
import { Row, Rows, Section, Waiting, Words } from './section';

const Choices = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 10px;
`;

const Choice = styled.label`
  position: relative;
  width: 72px;
  border-radius: ${radius.field};

  > span {
    border-radius: inherit;
  }

  input {
    ${covering}
  }

  input:checked {
    border: 3px solid ${color.primary};
  }

  > svg {
    position: absolute;
    right: 6px;
    bottom: 6px;
    padding: 4px;
    border-radius: 50%;
    background: ${color.primary};
    color: ${color.ink};
    pointer-events: none;
  }
`;

const MainPhoto = observer(function MainPhoto(): ReactNode {
  const t = useT();
  const album = ownAlbum();
  useEffect(() => album.load(), [album]);
  if (!album.photos) return <Waiting error={album.error} reload={() => album.load()} />;

  // The album puts the main photo first. These keep their places, or the arrow keys would go in circles.
  const photos = [...album.photos].sort((one, other) => one.id - other.id);
  const main = album.photos[0]?.id;

  function choose(id: number): void {
    if (album.move(id, 0)) album.saveOrder();
  }

  return (
    <Stack $gap={12}>
      <Row>
        <Words>
          <b>{t('account.settings.main_photo')}</b>
          <p>{t('account.settings.main_photo.text')}</p>
        </Words>
        <ButtonLink compact variant="quiet" to={pathTo('profile')}>
          {t(photos.length > 0 ? 'account.settings.main_photo.all' : 'account.add_photo')}
        </ButtonLink>
      </Row>
      {photos.length > 0 && (
        <Choices role="radiogroup" aria-label={t('account.settings.main_photo')}>
          {photos.map((photo, index) => (
            <Choice key={photo.id}>
              <Portrait photo={photo} alt={t('account.photos.photo', { number: index + 1 })} />
              <input
                type="radio"
                name="main-photo"
                checked={photo.id === main}
                onChange={() => choose(photo.id)}
              />
              {photo.id === main && <Icon icon={Check} />}
            </Choice>
          ))}
        </Choices>
      )}
    </Stack>
  );
});

export function ProfileSection(): ReactNode {
  const t = useT();
  return (
    <Section id="profile" title={t('account.settings.profile')}>
      <Rows>
        <MainPhoto />
        <div>
          <LocationForm />
        </div>
      </Rows>
    </Section>
  );
}
