import type { SwipeChoice } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { useArrowKeys } from '@kindling/shared/swiping';
import { color, contentWidth, fontSize, from, pressable, shadow } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { ArrowRight, Heart, RotateCcw, X } from 'lucide';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { ChoiceForm } from '../../lander/choice-form';
import { useLanding } from '../../lander/context';
import { chooseFaces } from '../../lander/faces';
import { Headline } from '../../lander/headline';
import { MainAction, useWayOn } from '../../lander/main-action';
import { Deck } from './deck';

const CARDS = 5;

const Table = styled.div`
  ${contentWidth}
  display: grid;
  flex: 1;
  grid-template: 'words' auto 'deck' 1fr 'buttons' auto 'action' auto / 100%;
  gap: 20px;
  padding-block: 6px 16px;

  ${from.md} {
    grid-template: 'words deck' auto 'action deck' auto '. buttons' min-content / 1fr 1.15fr;
    gap: 28px 48px;
    max-height: 720px;
    margin-block: auto;
    padding-block: 8px 28px;
  }
`;

const Words = styled.div`
  grid-area: words;
  font-weight: 700;
  text-align: center;

  h1 {
    margin-bottom: 6px;
    font-size: clamp(2.125rem, 8vw, 6.5rem);
    line-height: 1;
    overflow-wrap: anywhere;
  }

  [role='status'] {
    white-space: nowrap;
  }

  ${from.md} {
    align-self: end;
    font-size: ${fontSize.heading};
    text-align: start;

    h1 {
      margin-bottom: 20px;
    }
  }
`;

const KeyHint = styled.p`
  display: none;
  margin-top: 8px;
  font-size: ${fontSize.body};
  font-weight: 400;

  @media (hover: hover) {
    ${from.md} {
      display: block;
    }
  }
`;

const Buttons = styled(ChoiceForm)`
  display: flex;
  grid-area: buttons;
  justify-content: center;
  gap: 28px;
`;

const Round = styled.button<{ $filled?: boolean }>`
  ${pressable}
  display: grid;
  place-items: center;
  width: 68px;
  height: 68px;
  border-radius: 50%;
  background: ${({ $filled }) => ($filled ? 'var(--accent)' : '#fff')};
  color: ${({ $filled }) => ($filled ? 'var(--on-accent)' : color.ink)};
  box-shadow: ${shadow.floating};
`;

const Action = styled(MainAction)`
  position: sticky;
  bottom: 12px;
  grid-area: action;

  &[data-playing='true'] {
    border-color: ${color.text};
    background: var(--ground);
    color: ${color.text};
  }

  ${from.md} {
    position: static;
    place-self: start;
    min-width: 260px;
    font-size: ${fontSize.name};
  }
`;

/** Before scripts arrive, the two buttons lead to sign-up, the heart with the first card. */
export function TinderSwipe(): ReactNode {
  const t = useT();
  const landing = useLanding();
  const { text } = landing;
  const { proceed } = useWayOn();
  const faces = chooseFaces(landing, CARDS);
  const [played, setPlayed] = useState<SwipeChoice[]>([]);
  const top = faces[played.length];
  const liked = faces.flatMap(({ profile }, turn) =>
    profile && played[turn] === 'like' ? [profile.id] : [],
  );

  function play(choice: SwipeChoice): void {
    setPlayed((earlier) => [...earlier, choice].slice(0, CARDS));
  }
  function pressLeft(event: MouseEvent): void {
    event.preventDefault();
    if (top) play('pass');
    else setPlayed([]);
  }
  function pressRight(event: MouseEvent): void {
    event.preventDefault();
    if (top) play('like');
    else proceed({ liked });
  }
  useArrowKeys(play);

  return (
    <Table>
      <Words>
        <Headline />
        <p>
          {text('lead')} ·{' '}
          <span role="status">
            {t('landers.tinderswipe.turn', { turn: Math.min(played.length + 1, CARDS), cards: CARDS })}
          </span>
        </p>
        <KeyHint>{t('landers.tinderswipe.keys')}</KeyHint>
      </Words>
      <Deck faces={faces} played={played} onThrow={play} />
      <Buttons>
        <Round
          aria-label={t(top ? 'landers.tinderswipe.pass' : 'landers.tinderswipe.again')}
          onClick={pressLeft}
        >
          <Icon icon={top ? X : RotateCcw} size={30} />
        </Round>
        <Round
          $filled
          name="liked"
          value={top?.profile?.id}
          aria-label={t(top ? 'landers.like' : 'landers.tinderswipe.onward')}
          onClick={pressRight}
        >
          <Icon icon={top ? Heart : ArrowRight} size={30} filled={Boolean(top)} />
        </Round>
      </Buttons>
      <Action choices={{ liked }} data-playing={Boolean(top)}>
        {text('action')}
      </Action>
    </Table>
  );
}
