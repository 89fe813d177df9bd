import type { SwipeCard, SwipeChoice } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { PlayingCard, useArrowKeys, type Place } from '@kindling/shared/swiping';
import { color, media, radius, shadow } from '@kindling/shared/theme';
import { ButtonLink, Icon, IconButton, Loading, Muted, Notice, Skeleton } from '@kindling/shared/ui';
import { Heart, UserRound, X } from 'lucide';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { css, styled } from 'styled-components';
import { CardFace } from './card-face';
import type { DeckStore } from './deck-store';

/** The cards behind the top one are in the page already, so their pictures are loaded. */
const PLACES: Place[] = ['top', 'next', 'waiting'];

/** It takes the height that is left, so that the buttons stay in view under any alert. */
const cardSize = css`
  flex: 1;
  width: calc(100% - 16px);
  min-height: 180px;
  max-height: 560px;
  margin-inline: auto;
`;

const Cards = styled.div`
  ${cardSize}
  position: relative;
  isolation: isolate;

  /* Not the pile itself: as a flex item, it would report a height of 0. */
  > article {
    container: card / size;
  }
`;

/** On the card, because a toast would cover the button for passing. */
const UsedUp = styled(Notice)`
  position: absolute;
  inset: auto 10px 10px;
  z-index: 4;
  box-shadow: ${shadow.floating};
  pointer-events: none;
`;

const Waiting = styled(Loading)`
  ${cardSize}
  display: grid;
  margin-bottom: 88px;
`;

const CardSkeleton = styled(Skeleton)`
  border-radius: ${radius.sheet};
`;

const Controls = styled.div`
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 24px;

  > * {
    box-shadow: ${shadow.floating};
  }

  > button {
    width: 72px;
    height: 72px;

    svg {
      width: 30px;
      height: 30px;
    }
  }

  > a {
    width: 52px;
    padding: 0;
  }

  > :not(:last-child) {
    background: ${color.surface};
  }
`;

const KeyHint = styled(Muted)`
  text-align: center;

  ${media.phone} {
    display: none;
  }
`;

export function PileSkeleton(): ReactNode {
  return (
    <Waiting>
      <CardSkeleton />
    </Waiting>
  );
}

export const Pile = observer(function Pile({ deck, top }: { deck: DeckStore; top: SwipeCard }): ReactNode {
  const t = useT();
  const { cards, lastPlay, likesLeft } = deck;
  const { id, name } = top;
  const [refusedId, setRefusedId] = useState<number>();

  function play(choice: SwipeChoice): void {
    if (choice === 'like' && likesLeft === 0) setRefusedId(id);
    else deck.play(choice);
  }
  useArrowKeys(play);

  // One keyed list, so that a played card flies off from where it was let go.
  const stamps = { like: t('likes.swipe.like'), pass: t('likes.swipe.pass') };
  const shown = [
    ...(lastPlay ? [{ card: lastPlay.card, place: lastPlay.choice }] : []),
    ...PLACES.flatMap((place, index) => (cards[index] ? [{ card: cards[index], place }] : [])),
  ];
  return (
    <>
      <Cards aria-live="polite">
        {shown.map(({ card, place }) => (
          <PlayingCard key={card.id} stamps={stamps} place={place} onThrow={play}>
            <CardFace card={card} />
          </PlayingCard>
        ))}
        {refusedId === id && likesLeft === 0 && <UsedUp>{t('likes.swipe.used_up')}</UsedUp>}
      </Cards>
      <Controls>
        <IconButton icon={X} label={t('likes.swipe.pass_on', { name })} onClick={() => play('pass')} />
        <ButtonLink
          variant="plain"
          to={pathTo('members-id', { id })}
          aria-label={t('likes.new_like.photo', { name })}
        >
          <Icon icon={UserRound} />
        </ButtonLink>
        <IconButton
          icon={Heart}
          filled={likesLeft > 0}
          variant={likesLeft > 0 ? 'primary' : 'quiet'}
          label={t('shared.like', { name })}
          onClick={() => play('like')}
        />
      </Controls>
      <KeyHint $small>{t('likes.swipe.keys')}</KeyHint>
    </>
  );
});
