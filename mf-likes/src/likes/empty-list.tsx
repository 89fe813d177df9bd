import { useT } from '@kindling/shared/i18n';
import { Portrait } from '@kindling/shared/profiles';
import { pathTo } from '@kindling/shared/router';
import { color } from '@kindling/shared/theme';
import { ButtonLink, EmptyState, Icon, TextLink } from '@kindling/shared/ui';
import { Layers } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { CardPair } from '../match/card-pair';
import type { ListType } from './list-types';

/** It shrinks on a short screen, to keep the words under it in view. */
const Disc = styled.div`
  display: grid;
  place-items: center;
  width: clamp(140px, 100svh - 580px, 260px);
  aspect-ratio: 1;
  margin-bottom: 8px;
  border-radius: 50%;
  background: ${color.goldSoft};
`;

const Pair = styled(CardPair)`
  --gap: ${color.page};
  width: 92%;
`;

const Nobody = styled(Portrait)`
  margin: -4px;
  border: 2px dashed ${color.border};
  background: ${color.surface};

  svg {
    width: 40%;
  }
`;

export function EmptyList({ type }: { type: ListType }): ReactNode {
  const t = useT();
  // The wrapper keeps it right under the tabs, and clear of the dock.
  return (
    <div>
      <EmptyState
        illustration={
          <Disc>
            <Pair>
              <Nobody photo={null} />
            </Pair>
          </Disc>
        }
        title={t(`likes.empty.${type}.title`)}
        text={t(`likes.empty.${type}.text`)}
      >
        <ButtonLink wide to={pathTo('swipe-game')}>
          <Icon icon={Layers} size={20} />
          {t('likes.swipe.play')}
        </ButtonLink>
        <TextLink $alone to={pathTo('members')}>
          {t('likes.search')}
        </TextLink>
      </EmptyState>
    </div>
  );
}
