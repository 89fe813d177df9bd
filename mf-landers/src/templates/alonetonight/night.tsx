import { color, from, media, motion } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { keyframes, styled } from 'styled-components';
import { useLanding } from '../../lander/context';
import { uploadedFaces } from '../../lander/faces';
import { Moving } from '../../lander/moving';
import man from './window-man.svg';
import woman from './window-woman.svg';

/** Across and down, in percent. */
const STARS = [
  [11, 15],
  [30, 6],
  [96, 40],
  [6, 88],
  [62, 3],
  [2, 44],
  [90, 68],
] as const;

const twinkle = keyframes`
  50% { opacity: 0.25; }
`;

const takeTurns = keyframes`
  0%, 42%, 100% { opacity: 0; }
  50%, 92% { opacity: 1; }
`;

/** A phone has room for one window, in which the two take turns. */
const Sky = styled(Moving)`
  --switch-inset: auto 0 0 auto;
  display: grid;
  grid-template: 100% / 100%;
  place-items: end center;
  min-height: 170px;
  container-type: size;

  ${media.phone} {
    [data-window='male'] {
      opacity: 0;
      box-shadow: none;

      ${media.motion} {
        animation: ${takeTurns} 12s infinite;
      }
    }
  }

  ${from.md} {
    grid-template-columns: 1fr 1fr;
    place-items: center;
    min-height: 480px;

    [data-window='male'] {
      grid-column: 2;
      translate: 0 18%;
    }
  }
`;

const Stars = styled.svg`
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  overflow: visible;
  fill: ${color.text};

  svg {
    overflow: visible;
  }

  svg:nth-child(3n + 1) {
    fill: var(--accent);
  }

  ${media.motion} {
    svg {
      animation: ${twinkle} 4s infinite;
    }

    svg:nth-child(even) {
      animation-duration: 6.5s;
    }
  }
`;

const Moon = styled.svg`
  position: absolute;
  top: 3%;
  right: 3%;
  width: clamp(48px, 13cqw, 84px);
  fill: var(--accent);
`;

const Window = styled.div`
  position: relative;
  grid-area: 1 / 1;
  width: min(64cqw, 62cqh);
  aspect-ratio: 3 / 4;
  margin-bottom: 14px;
  border-radius: 999px 999px 0 0;
  background: linear-gradient(#ffd45e, #f59e1b 60%, #ee7b3a);
  box-shadow: 0 0 80px 6px #f59e1b59;
  transition: filter ${motion.match};

  img {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    object-fit: cover;
  }

  &::after {
    content: '';
    position: absolute;
    inset: 100% -10% auto;
    height: 14px;
    border-radius: 7px;
    background: ${color.grape};
  }

  ${from.md} {
    width: min(38cqw, 52cqh);
  }
`;

export function Night(): ReactNode {
  const [first, second] = uploadedFaces(useLanding());
  return (
    <Sky>
      <Stars aria-hidden>
        {STARS.map(([x, y]) => (
          <svg key={x} x={`${x}%`} y={`${y}%`}>
            <path d="M0-8Q1-1 8 0 1 1 0 8-1 1-8 0-1-1 0-8" />
          </svg>
        ))}
      </Stars>
      <Moon aria-hidden viewBox="0 0 48 48">
        <path d="M22 2a22 22 0 1 0 24 25A18 18 0 0 1 22 2" />
      </Moon>
      <Window data-window="female">
        <img src={first?.picture ?? woman} alt="" />
      </Window>
      <Window data-window="male">
        <img src={second?.picture ?? man} alt="" />
      </Window>
    </Sky>
  );
}
