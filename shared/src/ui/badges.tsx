import { color, fontSize, radius } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { VisuallyHidden } from './loading';

const COUNT_CAP = 99;

const tones = {
  new: { ground: color.secondary, text: color.ink },
  premium: { ground: color.primary, text: color.ink },
  warning: { ground: color.warning, text: color.ink },
  danger: { ground: color.zero, text: color.onPlum },
  quiet: { ground: color.sunken, text: color.text },
};

type Tone = keyof typeof tones;

/** A word on a card or a row, such as New or Premium. */
export const Tag = styled.span<{ $tone: Tone }>`
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 5px;
  height: 26px;
  padding: 0 10px;
  border-radius: ${radius.pill};
  background: ${({ $tone }) => tones[$tone].ground};
  color: ${({ $tone }) => tones[$tone].text};
  font-size: ${fontSize.caption};
  font-weight: 700;
  line-height: 1;
  white-space: nowrap;
`;

const Count = styled(Tag)`
  position: relative;
  min-width: 22px;
  height: 22px;
  padding: 0 6px;
`;

interface CountBadgeProps {
  count: number;
  /** What is read out in place of the bare number, such as "3 unread". */
  label: string;
  tone?: Tone;
  className?: string;
}

export function CountBadge({ count, label, tone = 'new', className }: CountBadgeProps): ReactNode {
  return (
    <Count $tone={tone} className={className}>
      <span aria-hidden>{count > COUNT_CAP ? `${COUNT_CAP}+` : count}</span>
      <VisuallyHidden>{label}</VisuallyHidden>
    </Count>
  );
}
