import { useT } from '@kindling/shared/i18n';
import { Portrait } from '@kindling/shared/profiles';
import { color, fontSize, from, pressable, radius } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { ShownPhoto } from '../contract';
import { LockedPhoto, Unlock } from './locked-photo';
import { SectionTitle } from './profile-layout';

const Header = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  font-size: ${fontSize.small};
`;

const Strip = styled.ul`
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 8px;

  ${from.lg} {
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 12px;
  }
`;

const Thumbnail = styled.button`
  ${pressable}
  display: block;
  width: 100%;
  aspect-ratio: 3 / 4;
  overflow: hidden;
  border-radius: ${radius.field};

  &[aria-pressed='true'] {
    box-shadow:
      0 0 0 2px ${color.page},
      0 0 0 4px ${color.text};
  }
`;

interface PhotoStripProps {
  photos: ShownPhoto[];
  /** The place of the photo that is shown large. */
  chosen: number;
  onChoose: (place: number) => void;
}

export function PhotoStrip({ photos, chosen, onChoose }: PhotoStripProps): ReactNode {
  const t = useT();
  const locked = photos.filter((photo) => photo.locked).length;
  return (
    <section>
      <Header>
        <SectionTitle>{t('shared.gallery.title')}</SectionTitle>
        {locked > 0 && <Unlock count={locked} />}
      </Header>
      <Strip aria-label={t('shared.gallery.title')}>
        {photos.map((photo, place) => (
          <li key={photo.id}>
            <Thumbnail
              type="button"
              aria-label={
                photo.locked ? t('shared.gallery.locked') : t('shared.gallery.show', { number: place + 1 })
              }
              aria-pressed={place === chosen}
              onClick={() => onChoose(place)}
            >
              {photo.locked ? <LockedPhoto photo={photo} /> : <Portrait photo={photo} />}
            </Thumbnail>
          </li>
        ))}
      </Strip>
    </section>
  );
}
