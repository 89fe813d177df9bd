import { useT } from '@kindling/shared/i18n';
import { Spark } from '@kindling/shared/frame';
import { color } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import goldPortrait from '../artwork/portrait-gold.svg';
import tealPortrait from '../artwork/portrait-teal.svg';

/** Everything in it is sized by its width, so it is one picture on every screen. */
const Stage = styled.div`
  position: relative;
  width: 100%;
  max-width: min(630px, 100%);
  aspect-ratio: 630 / 580;
  margin-inline: auto 0;
  container-type: inline-size;

  > * {
    position: absolute;
  }

  img {
    width: 48.4%;
    height: 76%;
    border-radius: 25cqw 25cqw 4.5cqw 4.5cqw;
    object-fit: cover;
  }

  img:nth-of-type(1) {
    top: 3%;
    left: 0;
  }

  img:nth-of-type(2) {
    top: 16%;
    right: 0;
  }

  svg:nth-of-type(1) {
    top: 3%;
    left: 51%;
    width: 7%;
  }

  svg:nth-of-type(2) {
    top: 0;
    left: 60%;
    width: 3.4%;
    color: ${color.secondary};
  }

  svg:nth-of-type(3) {
    top: 89%;
    left: 41%;
    width: 3.6%;
  }
`;

const Bubble = styled.span`
  padding: 0.55em 0.95em;
  border-radius: 1em;
  color: ${color.ink};
  font-size: max(1rem, 3.5cqw);
  font-weight: 600;
`;

const Question = styled(Bubble)`
  top: 72%;
  left: max(-30px, 30px - 10cqw);
  border-bottom-left-radius: 6px;
  background: ${color.onPlum};
  rotate: -3deg;
`;

const Answer = styled(Bubble)`
  top: 86%;
  right: 1.5%;
  border-bottom-right-radius: 6px;
  background: ${color.secondary};
  rotate: 2deg;
`;

/** Artwork: these are no members. */
export function Couple(): ReactNode {
  const t = useT();
  return (
    <Stage aria-hidden>
      <img src={goldPortrait} alt="" />
      <img src={tealPortrait} alt="" />
      <Spark />
      <Spark />
      <Spark />
      <Question>{t('landers.home.question')}</Question>
      <Answer>{t('landers.home.answer')}</Answer>
    </Stage>
  );
}
