import { Spark } from '@kindling/shared/frame';
import { Portrait } from '@kindling/shared/profiles';
import { session } from '@kindling/shared/session';
import { color, radius, shadow } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { Heart } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const SPARKS = [
  { top: '-15%', left: '8%', width: '7%', color: color.primary },
  { top: '-19%', left: '77%', width: '5%', color: color.secondary },
  { top: '108%', left: '6%', width: '4.5%', color: color.secondary },
  { top: '111%', left: '91%', width: '6%', color: color.primary },
];

const Pair = styled.div`
  position: relative;
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));

  > svg {
    position: absolute;
  }
`;

/** `--side` is -1 on the left and 1 on the right. */
export const TiltedCard = styled.div`
  --side: -1;
  position: relative;
  display: grid;
  border: 4px solid #fff;
  border-radius: ${radius.card};
  background: #fff;
  box-shadow: ${shadow.floating};
  rotate: calc(var(--side) * 8deg);

  & + & {
    --side: 1;
    translate: -2% 3%;
  }

  > :first-child {
    border-radius: ${radius.banner};
  }
`;

/** `--gap` is the colour of the ring that sets it off from the cards. */
const HeartDisc = styled.div`
  position: absolute;
  top: 80%;
  left: 38%;
  display: grid;
  place-items: center;
  width: 24%;
  aspect-ratio: 1;
  border: 5px solid var(--gap);
  border-radius: 50%;
  background: ${color.primary};
  background-clip: padding-box;
  color: ${color.ink};

  svg {
    width: 46%;
    height: auto;
  }
`;

interface CardPairProps {
  /** What is on the other card. */
  children: ReactNode;
  className?: string;
}

/** The member's own photo and another card, joined by a heart. */
export const CardPair = observer(function CardPair({ children, className }: CardPairProps): ReactNode {
  return (
    <Pair className={className}>
      <TiltedCard>
        <Portrait eager photo={session.user.current?.profile.main_image ?? null} />
      </TiltedCard>
      <TiltedCard>{children}</TiltedCard>
      <HeartDisc>
        <Icon icon={Heart} filled />
      </HeartDisc>
      {SPARKS.map((place) => (
        <Spark key={place.left} style={place} />
      ))}
    </Pair>
  );
});
