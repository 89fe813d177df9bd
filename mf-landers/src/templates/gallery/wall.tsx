import type { Gender } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { NameAndAge } from '@kindling/shared/profiles';
import { color, fontSize, from, media, motion, radius, truncated } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { Lock } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useLanding } from '../../lander/context';
import { FacePicture } from '../../lander/face-picture';
import { chooseFaces, drawnFaces, repeated } from '../../lander/faces';

const OPEN_TILES = 9;
const LOCKED_TILES = 6;
const OPEN_ON_PHONE = 6;

/** A phone shows six open tiles and three locked ones. */
const Tiles = styled.div`
  display: grid;
  flex: 1;
  grid-template: repeat(3, minmax(124px, 1fr)) / repeat(3, minmax(0, 1fr));
  gap: clamp(6px, 1vw, 12px);

  ${media.phone} {
    > :nth-child(n + 7):nth-child(-n + 9),
    > :nth-child(n + 13) {
      display: none;
    }
  }

  ${from.md} {
    grid-template: repeat(2, minmax(160px, 1fr)) minmax(130px, 0.75fr) / repeat(6, minmax(0, 1fr));

    > :first-child {
      --label-inset: 14px;
      grid-area: span 2 / span 2;
    }
  }
`;

const Tile = styled.button`
  position: relative;
  display: grid;
  grid-template: 100% / 100%;
  overflow: hidden;
  border-radius: ${radius.banner};
  text-align: start;

  > * {
    grid-area: 1 / 1;
  }

  img {
    transition: scale ${motion.sheet};
  }

  ${media.motion} {
    &:is(button):hover img {
      scale: 1.05;
    }
  }
`;

const LockedTile = styled(Tile)`
  img {
    filter: blur(10px);
    transform: scale(1.2);
  }
`;

const Name = styled.span`
  ${truncated}
  position: relative;
  place-self: end start;
  max-width: calc(100% - 12px);
  margin: 6px;
  padding: 2px 9px;
  border-radius: ${radius.pill};
  background: ${color.ink};
  color: ${color.onPlum};
  font-size: ${fontSize.caption};
`;

const Padlock = styled.span`
  position: relative;
  place-self: center;
  padding: 10px;
  border-radius: 50%;
  background: ${color.ink};
  color: ${color.primary};
`;

/** Behind a lock is artwork, because a blurred profile could not show its label. */
export function Wall({ gender }: { gender: Gender | undefined }): ReactNode {
  const t = useT();
  const lazy = gender !== undefined;
  return (
    <Tiles data-wall={gender ?? 'everyone'}>
      {chooseFaces(useLanding(), OPEN_TILES, gender).map((face, place) => {
        const picture = <FacePicture face={face} large={place === 0} lazy={lazy || place >= OPEN_ON_PHONE} />;
        if (!face.profile)
          return (
            <Tile key={place} as="div">
              {picture}
            </Tile>
          );
        return (
          <Tile key={place} name="liked" value={face.profile.id}>
            {picture}
            <Name>
              <NameAndAge {...face.profile} />
            </Name>
          </Tile>
        );
      })}
      {repeated(drawnFaces(gender).reverse(), LOCKED_TILES).map((face, place) => (
        <LockedTile key={place} aria-label={t('landers.gallery.locked')}>
          <FacePicture face={face} lazy />
          <Padlock>
            <Icon icon={Lock} size={18} />
          </Padlock>
        </LockedTile>
      ))}
    </Tiles>
  );
}
