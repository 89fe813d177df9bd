import { color, fontSize, media, motion, radius, shadow } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { Heart, X } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { SwipeChoice } from '../contract';
import { THROW_DISTANCE, useDrag } from './use-drag';

/** `--x` and `--y` are how far it is dragged, and `--lean` runs from -1 for a pass to 1 for a like. */
const Frame = styled.article`
  --x: 0;
  --y: 0;
  --lean: 0;
  position: absolute;
  inset: 0;
  display: grid;
  grid-template: minmax(0, 1fr) auto / 100%;
  overflow: hidden;
  border-radius: ${radius.sheet};
  background: ${color.surface};
  box-shadow: ${shadow.floating};
  translate: calc(var(--x) * 1px) calc(var(--y) * 1px);
  transition: opacity ${motion.fade};
  touch-action: pan-y pinch-zoom;
  user-select: none;
  -webkit-touch-callout: none;

  &[data-place='top'] {
    z-index: 2;
    cursor: grab;
  }

  &[data-place='next'] {
    z-index: 1;
    rotate: -3deg;
    scale: 0.97;
  }

  &[data-place='waiting'] {
    rotate: -3deg;
    scale: 0.97;
    opacity: 0;
  }

  &[data-place='like'] {
    --lean: 1;
  }

  &[data-place='pass'] {
    --lean: -1;
  }

  &[data-place='like'],
  &[data-place='pass'] {
    z-index: 3;
    opacity: 0;
  }

  ${media.motion} {
    rotate: calc(var(--x) * 0.05deg);
    transition:
      translate ${motion.sheet},
      rotate ${motion.sheet},
      scale ${motion.sheet},
      opacity 320ms ease-in;

    &[data-place='like'],
    &[data-place='pass'] {
      --x: calc(var(--lean) * 480);
    }
  }

  &[data-held='true'] {
    transition: none;
    cursor: grabbing;
  }
`;

const Stamp = styled.span<{ $side: 1 | -1 }>`
  position: absolute;
  top: 60px;
  ${({ $side }) => ($side === 1 ? 'left' : 'right')}: 18px;
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 8px 14px;
  border: 2.5px solid ${color.ink};
  border-radius: ${radius.field};
  background: ${({ $side }) => ($side === 1 ? color.primary : color.onPlum)};
  color: ${color.ink};
  font-size: ${fontSize.heading};
  font-weight: 800;
  opacity: calc(var(--lean) * ${({ $side }) => $side});
  rotate: ${({ $side }) => $side * -12}deg;
`;

/** Where a card is in the pile, or the side to which it left. */
export type Place = 'top' | 'next' | 'waiting' | SwipeChoice;

interface PlayingCardProps {
  /** What is stamped on the card as it leans to a side. */
  stamps: Record<SwipeChoice, string>;
  place: Place;
  onThrow: (choice: SwipeChoice) => void;
  /** A picture, and what stands under it. */
  children: ReactNode;
}

export function PlayingCard({ stamps, place, onThrow, children }: PlayingCardProps): ReactNode {
  const { offset, handlers } = useDrag(onThrow);
  const onTop = place === 'top';
  const held = onTop ? offset : undefined;
  const position = held && { '--x': held.x, '--y': held.y, '--lean': held.x / THROW_DISTANCE };
  return (
    <Frame
      {...(onTop && handlers)}
      inert={!onTop}
      aria-hidden={!onTop}
      data-place={place}
      data-held={Boolean(held)}
      style={position}
    >
      {children}
      <Stamp aria-hidden $side={1}>
        <Icon icon={Heart} filled />
        {stamps.like}
      </Stamp>
      <Stamp aria-hidden $side={-1}>
        <Icon icon={X} />
        {stamps.pass}
      </Stamp>
    </Frame>
  );
}
