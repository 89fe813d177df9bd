import { color, pressable, radius, size, visuallyHidden } from '@kindling/shared/theme';
import { styled } from 'styled-components';

export const Chips = styled.fieldset`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
`;

/** Holds a radio button and its words, in the lander's colours. */
export const Chip = styled.label`
  ${pressable}
  position: relative;
  display: grid;
  place-items: center;
  min-height: ${size.target};
  padding-inline: clamp(16px, 2vw, 24px);
  border: 1.5px solid color-mix(in srgb, ${color.text} 55%, transparent);
  border-radius: ${radius.pill};
  font-weight: 700;
  cursor: pointer;

  input {
    ${visuallyHidden}
  }

  &:has(:checked) {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }

  &:has(:focus-visible) {
    outline: 3px solid ${color.focus};
    outline-offset: 2px;
  }
`;
