import { color, pressable, radius, size, visuallyHidden } from '@kindling/shared/theme';
import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';

export const Pills = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
`;

const Pill = styled.label`
  ${pressable}
  position: relative;
  display: flex;
  flex: 1 1 auto;
  align-items: center;
  justify-content: center;
  gap: 6px;
  min-height: var(--pill, ${size.target});
  padding: 4px 14px;
  border: 1.5px solid ${color.text};
  border-radius: ${radius.pill};
  font-weight: 700;
  line-height: 1.1;
  cursor: pointer;

  input {
    ${visuallyHidden}
  }

  &:hover {
    background: ${color.sunken};
  }

  &:has(:checked) {
    background: ${color.text};
    color: var(--ground);
  }

  &:has(:focus-visible) {
    outline: 3px solid ${color.focus};
    outline-offset: 2px;
  }
`;

/** A radio button or a checkbox of a `ChoiceForm`. */
export function ChoicePill({ children, ...input }: ComponentProps<'input'>): ReactNode {
  return (
    <Pill>
      <input {...input} />
      {children}
    </Pill>
  );
}
