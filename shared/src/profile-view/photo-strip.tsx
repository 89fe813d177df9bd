import type { ShownPhoto } from '@kindling/shared/contract';
import { openSignUp } from '@kindling/shared/frame';
import { useT } from '@kindling/shared/i18n';
import { Portrait } from '@kindling/shared/profiles';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { color, fontSize, from, pressable, radius } from '@kindling/shared/theme';
import { Icon, TextButton, TextLink } from '@kindling/shared/ui';
import { Lock } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Header = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  min-height: 44px;
  font-size: ${fontSize.small};

  h2 {
    font-size: ${fontSize.name};
    font-weight: 700;
  }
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
  overflow: hidden;
  border-radius: ${radius.field};

  &[aria-pressed='true'] {
    box-shadow:
      0 0 0 2px ${color.page},
      0 0 0 4px ${color.text};
  }
`;

const Locked = styled.div`
  position: relative;
  overflow: hidden;
  border-radius: ${radius.field};

  img {
    filter: blur(6px);
    scale: 1.2;
  }
`;

const LockDisc = styled.span`
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
  width: 36px;
  height: 36px;
  margin: auto;
  border-radius: 50%;
  background: ${color.ink};
  color: ${color.primary};
`;

const Unlock = observer(function Unlock({ count }: { count: number }): ReactNode {
  const t = useT();
  return session.user.current ? (
    <TextLink $alone to={pathTo('premium')}>
      {t('shared.gallery.unlock', { count })}
    </TextLink>
  ) : (
    <TextButton $alone onClick={openSignUp}>
      {t('shared.gallery.join')}
    </TextButton>
  );
});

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
        <h2>{t('shared.gallery.title')}</h2>
        {locked > 0 && <Unlock count={locked} />}
      </Header>
      <Strip aria-label={t('shared.gallery.title')}>
        {photos.map((photo, place) => (
          <li key={photo.id}>
            {photo.locked ? (
              <Locked>
                <Portrait photo={photo} alt={t('shared.gallery.locked')} />
                <LockDisc>
                  <Icon icon={Lock} size={18} />
                </LockDisc>
              </Locked>
            ) : (
              <Thumbnail
                type="button"
                aria-label={t('shared.gallery.show', { number: place + 1 })}
                aria-pressed={place === chosen}
                onClick={() => onChoose(place)}
              >
                <Portrait photo={photo} />
              </Thumbnail>
            )}
          </li>
        ))}
      </Strip>
    </section>
  );
}
