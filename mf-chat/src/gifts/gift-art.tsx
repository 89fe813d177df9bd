import type { IconData } from '@kindling/shared/manifest';
import type { GiftName } from '@kindling/shared/rules';
import { color, radius } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import {
  Balloon,
  BookHeart,
  CakeSlice,
  Clover,
  Coffee,
  Croissant,
  Gem,
  Gift,
  IceCreamCone,
  Music,
  Popcorn,
  Rose,
  Wine,
} from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

type Art = [icon: IconData, ground: string];

const ART: Record<GiftName, Art> = {
  rose: [Rose, color.coral],
  coffee: [Coffee, color.primary],
  wine: [Wine, color.secondary],
  cake: [CakeSlice, color.primary],
  ice_cream: [IceCreamCone, color.secondary],
  croissant: [Croissant, color.primary],
  song: [Music, color.coral],
  cinema: [Popcorn, color.secondary],
  book: [BookHeart, color.primary],
  clover: [Clover, color.secondary],
  balloon: [Balloon, color.coral],
  diamond: [Gem, color.primary],
};

const Tile = styled.span<{ $ground: string }>`
  display: grid;
  flex: none;
  place-items: center;
  width: 64px;
  max-width: 100%;
  aspect-ratio: 1;
  border-radius: ${radius.field};
  background: ${({ $ground }) => $ground};
  color: ${color.ink};

  svg {
    stroke-width: 1.5;
  }
`;

export function GiftArt({ gift }: { gift: GiftName }): ReactNode {
  // The server's catalogue may be newer than this release.
  const [icon, ground] = (ART[gift] as Art | undefined) ?? [Gift, color.primary];
  return (
    <Tile $ground={ground}>
      <Icon icon={icon} size={38} />
    </Tile>
  );
}
