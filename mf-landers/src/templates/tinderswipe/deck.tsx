import type { SwipeChoice } from '@kindling/shared/contract';
import { useIntl, useT } from '@kindling/shared/i18n';
import { NameAndAge, placeOf } from '@kindling/shared/profiles';
import { PlayingCard, type Place } from '@kindling/shared/swiping';
import { color, fontSize, from, radius, truncated } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { Heart } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useLanding } from '../../lander/context';
import { FacePicture } from '../../lander/face-picture';
import type { Face } from '../../lander/faces';
import { readableOn } from '../../lander/frame';

const Pile = styled.div`
  ${readableOn({ dark: false })}
  --surface: #fff;
  --label-inset: 14px;
  position: relative;
  isolation: isolate;
  grid-area: deck;
  justify-self: center;
  width: min(100% - 28px, 420px);
  min-height: 240px;
  rotate: 2.5deg;

  && > [data-place='next'] {
    rotate: -8deg;
  }

  ${from.md} {
    min-height: clamp(400px, 60svh, 580px);
  }

  ${from.lg} {
    && > [data-place='next'] {
      translate: -56px 8px;
      rotate: -11deg;
    }

    && > [data-place='waiting'] {
      translate: 52px 12px;
      rotate: 6deg;
      opacity: 1;
    }
  }
`;

const Picture = styled(FacePicture)`
  margin: 5px 5px 0;
  border-radius: 23px 23px 0 0;
`;

const Caption = styled.div`
  display: grid;
  align-content: center;
  min-height: 76px;
  padding: 8px 20px 12px;

  :is([data-place='next'], [data-place='waiting']) > & {
    visibility: hidden;
  }

  h2 {
    ${truncated}
    font-size: 1.5rem;
    font-weight: 400;
    line-height: 1.25;
  }
`;

const LastCard = styled.div`
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 14px;
  padding: 24px;
  border-radius: ${radius.sheet};
  background: ${color.surface};
  text-align: center;

  svg {
    box-sizing: content-box;
    padding: 24px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }

  h2 {
    font-size: ${fontSize.title};
  }
`;

function placeAt(depth: number): Place {
  if (depth === 0) return 'top';
  return depth === 1 ? 'next' : 'waiting';
}

interface DeckProps {
  faces: Face[];
  played: SwipeChoice[];
  onThrow: (choice: SwipeChoice) => void;
}

export function Deck({ faces, played, onThrow }: DeckProps): ReactNode {
  const t = useT();
  const intl = useIntl();
  const { text } = useLanding();
  const stamps = { like: t('landers.like'), pass: t('landers.tinderswipe.pass') };
  return (
    <Pile>
      {played.length === faces.length && (
        <LastCard>
          <Icon icon={Heart} size={44} filled />
          <h2>{text('done')}</h2>
          <p>{text('next')}</p>
        </LastCard>
      )}
      {faces.slice(0, played.length + 3).map((face, turn) => (
        <PlayingCard
          key={turn}
          stamps={stamps}
          place={played[turn] ?? placeAt(turn - played.length)}
          onThrow={onThrow}
        >
          <Picture face={face} large />
          <Caption>
            <h2>{face.profile ? <NameAndAge {...face.profile} /> : <b>{text('caption')}</b>}</h2>
            <p>{face.profile ? placeOf(intl, face.profile) : t('landers.tinderswipe.example')}</p>
          </Caption>
        </PlayingCard>
      ))}
    </Pile>
  );
}
