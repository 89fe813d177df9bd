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

/** Under an alert, or on a short screen, a picture above the caption would show only a strip of the face. */
const whenLow = '@container card (height < 320px)';
const whenMiddling = '@container card (320px <= height < 380px)';

const Face = styled.div`
  display: grid;
  grid-row: 1 / -1;
  grid-template: minmax(0, 1fr) auto / 100%;

  ${whenLow} {
    grid-template: 100% / min(80cqh, 56%) minmax(0, 1fr);
  }
`;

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

  ${whenLow} {
    align-self: center;
    padding: 12px;
  }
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

  ${whenLow} {
    font-size: ${fontSize.heading};
  }
`;

/** One row, or two beside the picture: what does not fit wraps out of sight. */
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

  ${whenMiddling} {
    display: none;
  }

  ${whenLow} {
    height: auto;
    max-height: 74px;
  }
`;

export function CardFace({ card }: { card: SwipeCard }): ReactNode {
  const t = useT();
  const intl = useIntl();
  return (
    <Face>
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
    </Face>
  );
}
