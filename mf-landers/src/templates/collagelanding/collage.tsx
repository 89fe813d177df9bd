import { from, media, motion, radius } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { keyframes, styled } from 'styled-components';
import { useLanding } from '../../lander/context';
import { drawnFaces, repeated, uploadedFaces } from '../../lander/faces';
import { Moving } from '../../lander/moving';

const COLUMNS = 9;
const TILES_PER_COLUMN = 7;
/** Fewer uploads than this would repeat too plainly, so artwork joins them. */
const ENOUGH_UPLOADS = 6;

const drift = keyframes`
  to { translate: 0 calc(var(--tile) * var(--way)); }
`;

const Backdrop = styled(Moving)`
  --switch-inset: 12px 16px auto auto;
  --tile: max(150px, 14vw, 18svh);
  position: absolute;
  inset: 0;
  overflow: clip;
`;

const Sheet = styled.div`
  position: absolute;
  top: 50%;
  left: 50%;
  display: flex;
  gap: 12px;
  translate: -50% -50%;
  rotate: -11deg;

  ${from.md} {
    gap: 16px;
  }
`;

const Column = styled.div`
  --way: -1;
  display: grid;
  gap: inherit;

  &:nth-child(even) {
    --way: 1;
    transform: translateY(calc(var(--tile) * -0.6));
  }

  img {
    width: var(--tile);
    aspect-ratio: 3 / 4;
    border-radius: ${radius.card};
    background: var(--sunken);
    object-fit: cover;
    transition: transform ${motion.sheet};
  }

  ${media.motion} {
    animation: ${drift} 16s ease-in-out infinite alternate;

    img:hover {
      transform: rotate(11deg) scale(1.12);
    }
  }
`;

/** Never profiles: a tile may be cut off or covered, and its label with it. */
export function Collage(): ReactNode {
  const uploads = uploadedFaces(useLanding());
  const faces =
    uploads.length >= ENOUGH_UPLOADS ? uploads : [...uploads, ...drawnFaces()].slice(0, drawnFaces().length);
  return (
    <Backdrop>
      <Sheet>
        {Array.from({ length: COLUMNS }, (_, column) => {
          const start = (column * 3) % faces.length;
          return (
            <Column key={column}>
              {repeated(faces, start + TILES_PER_COLUMN)
                .slice(start)
                .map(({ picture }, row) => (
                  <img key={row} src={picture} alt="" draggable={false} />
                ))}
            </Column>
          );
        })}
      </Sheet>
    </Backdrop>
  );
}
