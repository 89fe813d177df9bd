import { color, covering, pressable, radius, size } from '@kindling/shared/theme';
import { useId, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { FieldError, FieldLabel } from './field';

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
`;

const Chip = styled.label`
  ${pressable}
  position: relative;
  display: grid;
  flex: 1 1 auto;
  place-items: center;
  min-height: ${size.target};
  padding: 0 16px;
  border: 1.5px solid ${color.border};
  border-radius: ${radius.pill};
  font-weight: 600;

  input {
    ${covering}
  }

  &:has(:checked) {
    border-color: ${color.text};
    background: ${color.text};
    color: ${color.page};
  }
`;

interface ChoiceChipsProps<Value extends string> {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value | undefined;
  onChange: (value: Value) => void;
  error?: string | undefined;
}

/** One choice out of a few, as radio buttons that look like chips. */
export function ChoiceChips<Value extends string>({
  label,
  options,
  value,
  onChange,
  error,
}: ChoiceChipsProps<Value>): ReactNode {
  const id = useId();
  return (
    <fieldset role="radiogroup" aria-invalid={Boolean(error)} aria-describedby={error && id}>
      <FieldLabel as="legend">{label}</FieldLabel>
      <Row>
        {options.map((option) => (
          <Chip key={option.value}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </Chip>
        ))}
      </Row>
      {error && <FieldError id={id}>{error}</FieldError>}
    </fieldset>
  );
}
