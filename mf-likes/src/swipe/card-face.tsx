import type { SwipeCard } from '@kindling/shared/contract';
import { useIntl, useT } from '@kindling/shared/i18n';
import {
  FictionalLabel,
  INTEREST_ICONS,
  interestLabel,
  NameAndAge,
  placeOf,
  Portrait,
  PremiumTag,
} from '@kindling/shared/profiles';
import { color, fontSize, truncated } from '@kindling/shared/theme';
import { Icon, Muted, Tag } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Picture = styled(Portrait)`
  aspect-ratio: auto;
`;

/** Above the stamps, which must never cover the fictional label. */
const Mark = styled.div`
  position: absolute;
  top: 14px;
  left: 14px;
  z-index: 1;
`;

const Caption = styled.div`
  padding: 14px 20px 18px;
`;

const Name = styled.h2`
  display: flex;
  font-size: ${fontSize.title};
  font-weight: 400;
  line-height: 1.2;
  white-space: pre;

  b {
    ${truncated}
    font-weight: 800;
  }
`;

/** One row: what does not fit wraps out of sight. */
const Interests = styled.ul`
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  height: 34px;
  margin-top: 10px;
  overflow: hidden;

  > li {
    height: 34px;
    padding: 0 12px;
    color: ${color.text};
    font-size: ${fontSize.small};
  }
`;

export function CardFace({ card }: { card: SwipeCard }): ReactNode {
  const t = useT();
  const intl = useIntl();
  return (
    <>
      <Picture large photo={card.main_image} />
      <Mark>{card.fictional ? <FictionalLabel /> : card.premium && <PremiumTag />}</Mark>
      <Caption>
        <Name>
          <NameAndAge name={card.name} age={card.age} />
        </Name>
        <Muted>{placeOf(intl, card)}</Muted>
        {card.interests.length > 0 && (
          <Interests>
            {card.interests.map((interest) => (
              <Tag as="li" key={interest} $tone="quiet">
                <Icon icon={INTEREST_ICONS[interest]} size={16} />
                {interestLabel(t, interest)}
              </Tag>
            ))}
          </Interests>
        )}
      </Caption>
    </>
  );
}
