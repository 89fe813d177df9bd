import { color, contentWidth, fontSize, from, size } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useLanding } from '../../lander/context';
import { Headline } from '../../lander/headline';
import { MainAction } from '../../lander/main-action';
import { Player } from './player';

const Stage = styled.div`
  display: grid;
  flex: 1;
  grid-template: 1fr auto 1fr / 100%;
  gap: 20px;
  padding-block: 8px 20px;
  text-align: center;

  h1 {
    align-self: center;
    padding-inline: 32px;
    font-size: clamp(2.25rem, 11.5vw, 3rem);
    line-height: 1;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  ${from.md} {
    ${contentWidth}
    grid-template: 1fr 1fr / minmax(0, 1fr) min(54%, 76svh);
    align-items: center;
    gap: 24px 56px;
    padding-block: 16px 40px;
    text-align: start;

    h1 {
      align-self: end;
      padding: 0;
      font-size: clamp(3rem, 6.5vw, 5.5rem);
    }

    > h1 + div {
      grid-area: 1 / 2 / 3;
    }
  }
`;

/** Turquoise is only known to read on the template's own ground. */
const LastWord = styled.span<{ $lit: boolean }>`
  color: ${({ $lit }) => ($lit ? color.secondary : 'inherit')};
`;

const Invitation = styled.div`
  display: grid;
  align-self: end;
  gap: 20px;
  padding-inline: ${size.gutter};

  p {
    color: ${color.muted};
    font-size: ${fontSize.name};
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  ${from.md} {
    align-self: start;
    justify-items: start;
    gap: 32px;
    padding: 0;
    font-size: ${fontSize.name};

    p {
      font-size: ${fontSize.heading};
    }
  }
`;

export function VideoLanding(): ReactNode {
  const { text, lander } = useLanding();
  const headline = text('headline');
  const lastWordAt = headline.search(/\S+$/);
  return (
    <Stage>
      <Headline>
        {headline.slice(0, lastWordAt)}
        <LastWord $lit={!lander.colors.background}>{headline.slice(lastWordAt)}</LastWord>
      </Headline>
      <Player />
      <Invitation>
        <p>{text('lead')}</p>
        <MainAction>{text('action')}</MainAction>
      </Invitation>
    </Stage>
  );
}
