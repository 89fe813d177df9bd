import { color, covering, fontSize, media, pressable, radius } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

/** `$least` is the smallest width of a column, in pixels. */
export const Choices = styled.div<{ $least: number }>`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(${({ $least }) => $least}px, 1fr));
  gap: 4px;
`;

const Tile = styled.label`
  ${pressable}
  position: relative;
  display: grid;
  grid-template-columns: 100%;
  align-content: start;
  justify-items: center;
  gap: 4px;
  padding: 4px;
  border: 2px solid transparent;
  border-radius: ${radius.card};
  font-size: ${fontSize.caption};
  font-weight: 600;
  line-height: 1.25;
  text-align: center;
  overflow-wrap: anywhere;

  input {
    ${covering}
    outline-offset: -2px;
  }

  ${media.hover} {
    &:hover {
      background: ${color.sunken};
    }
  }

  &:has(:checked) {
    border-color: ${color.text};
    background: ${color.goldSoft};
  }
`;

interface ChoiceProps {
  group: string;
  checked: boolean;
  onChoose: () => void;
  children: ReactNode;
}

export function Choice({ group, checked, onChoose, children }: ChoiceProps): ReactNode {
  return (
    <Tile>
      <input type="radio" name={group} checked={checked} onChange={onChoose} />
      {children}
    </Tile>
  );
}
