import { color, contentWidth, fontSize, from, radius, size } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { PlayButton } from '../../clip/buttons';
import { useClip } from '../../clip/use-clip';
import { useLanding } from '../../lander/context';
import { Headline } from '../../lander/headline';
import src from './portraits.mp4';
import poster from './portraits.webp';
import { Questions } from './questions';

const Stage = styled.div`
  display: grid;
  flex: 1;
  grid-template: minmax(300px, 1fr) auto / 100%;

  ${from.md} {
    ${contentWidth}
    grid-template: auto / min(48%, 66svh) minmax(0, 520px);
    place-content: center;
    align-items: center;
    gap: clamp(32px, 6vw, 88px);
    padding-block: 8px 32px;
  }
`;

/** On a phone it fades into the ground, so that the logo bar and the words read over any video. */
const Screen = styled.div`
  position: relative;
  margin-block: calc(-1 * var(--logo-bar)) -20px;
  mask-image: linear-gradient(
    #0003,
    #0006 48px,
    #000 130px,
    #000 calc(100% - 110px),
    transparent calc(100% - 16px)
  );

  video {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }

  ${from.md} {
    aspect-ratio: 6 / 7;
    margin: 0;
    overflow: hidden;
    border-radius: ${radius.sheet};
    mask-image: none;
    rotate: -2deg;
  }
`;

const Panel = styled.div`
  position: relative;
  padding: 0 ${size.gutter} 20px;

  h1 {
    font-size: ${fontSize.heading};
    overflow-wrap: anywhere;
  }

  > p {
    color: ${color.muted};
    overflow-wrap: anywhere;
  }

  ${from.md} {
    padding: 0;

    h1 {
      font-size: clamp(2.5rem, 5vw, 4.25rem);
      line-height: 1;
      text-wrap: balance;
    }

    > p {
      margin-block: 16px 20px;
      font-size: ${fontSize.name};
    }
  }
`;

export function TransitionsLanding(): ReactNode {
  const { text } = useLanding();
  const clip = useClip({ src, poster });
  return (
    <Stage>
      <Screen aria-hidden>
        <video {...clip.video} tabIndex={-1} />
      </Screen>
      <Panel>
        <Headline />
        <p>{text('lead')}</p>
        <Questions control={<PlayButton clip={clip} />} />
      </Panel>
    </Stage>
  );
}
