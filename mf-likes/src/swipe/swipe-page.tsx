import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { media, size } from '@kindling/shared/theme';
import { ButtonLink, EmptyState, ErrorState, Page, PageTitle, TextLink } from '@kindling/shared/ui';
import { EyeOff, Layers } from 'lucide';
import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { deckStore, type DeckStore } from './deck-store';
import { LikesLeft } from './likes-left';
import { Pile, PileSkeleton } from './pile';

/** Cards fly off beyond the screen's edges, which must not make the page scroll. */
const Table = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;
  overflow: clip;
`;

const Column = styled(Page)`
  max-width: 420px;
  padding-bottom: 20px;

  ${media.phone} {
    /* The 48px hold a gap, and the 32px by which a ribbon pushes the page down. */
    padding-bottom: calc(${size.dock} + 48px + max(12px, env(safe-area-inset-bottom)));
  }
`;

const Header = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 16px;
`;

const Game = observer(function Game({ deck }: { deck: DeckStore }): ReactNode {
  const t = useT();
  const [top] = deck.cards;
  if (top) return <Pile deck={deck} top={top} />;
  if (deck.error) return <ErrorState error={deck.error} onRetry={() => deck.refill()} />;
  if (deck.dealing || !deck.allowance) return <PileSkeleton />;
  if (deck.obstacle) {
    return (
      <EmptyState icon={EyeOff} title={t('likes.swipe.hidden')} text={t(`likes.swipe.${deck.obstacle}`)}>
        {deck.obstacle === 'self_invisible' && (
          <ButtonLink wide to={pathTo('settings')}>
            {t('likes.swipe.settings')}
          </ButtonLink>
        )}
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={Layers} title={t('likes.swipe.empty.title')} text={t('likes.swipe.empty.text')}>
      <ButtonLink wide to={pathTo('profile')}>
        {t('likes.swipe.preferences')}
      </ButtonLink>
      <TextLink $alone to={pathTo('members')}>
        {t('likes.search')}
      </TextLink>
    </EmptyState>
  );
});

export const SwipePage = observer(function SwipePage(): ReactNode {
  const t = useT();
  const deck = deckStore();
  useEffect(() => {
    deck.open();
    // This is how a page that stays open past midnight gets the new day's likes.
    return session.live.subscribe(({ type }) => {
      if (type === 'catch-up' && deck.cards.length > 0) deck.refill();
    });
  }, [deck]);

  return (
    <Table>
      <Column>
        <Header>
          <PageTitle>{t('likes.swipe.title')}</PageTitle>
          {deck.allowance && <LikesLeft left={deck.likesLeft} renewsAt={deck.allowance.renews_at} />}
        </Header>
        <Game deck={deck} />
      </Column>
    </Table>
  );
});
