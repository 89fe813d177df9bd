import type { IconData } from '@kindling/shared/manifest';
import { color, onPlum, shadow } from '@kindling/shared/theme';
import { Crown, Flame, Sparkle, Sparkles } from 'lucide';
import { css, styled, type RuleSet } from 'styled-components';

export interface Look {
  icon: IconData;
  card: RuleSet;
}

const p0: Look = {
  icon: Sparkle,
  card: css`
    --disc: ${color.sunken};
    --on-disc: ${color.text};
    border-color: ${color.border};
    background: ${color.surface};
  `,
};

const p1: Look = {
  icon: Sparkles,
  card: css`
    --disc: ${color.secondary};
    border-color: ${color.link};
    background: ${color.tealSoft};
  `,
};

const p2: Look = {
  icon: Flame,
  card: css`
    --disc: ${color.ink};
    --on-disc: ${color.primary};
    --muted: ${color.ink};
    --badge: ${color.onPlum};
    border-color: ${color.ink};
    background: linear-gradient(110deg, color-mix(in srgb, ${color.primary} 70%, white), ${color.primary});
    box-shadow: ${shadow.floating};
    color: ${color.ink};
  `,
};

const p3: Look = {
  icon: Crown,
  card: css`
    ${onPlum}
    --focus: inherit;
    border-color: ${color.grape};
    background: linear-gradient(110deg, ${color.ink}, ${color.grape});
  `,
};

/** By a bundle's place in the list, from the smallest. Any beyond the fourth look like it. */
export function lookAt(place: number): Look {
  return [p0, p1, p2][place] ?? p3;
}

/** Holds a bundle's icon. It is gold, unless the card around it says otherwise. */
export const Disc = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  width: 44px;
  height: 44px;
  border-radius: 50%;
  background: var(--disc, ${color.primary});
  color: var(--on-disc, ${color.ink});
`;
