import { color, fontSize, media, motion, radius, size } from '@kindling/shared/theme';
import { VisuallyHidden } from '@kindling/shared/ui';
import { useId, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Row = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 16px;
`;

const Words = styled.div`
  min-width: 0;

  label {
    font-weight: 700;
    cursor: pointer;
  }

  p {
    margin-top: 2px;
    color: ${color.muted};
    font-size: ${fontSize.small};
  }
`;

/** The button is a full-size target; the track and the thumb are drawn inside it. */
const Control = styled.button`
  position: relative;
  flex: none;
  width: 52px;
  height: ${size.target};
  border-radius: ${radius.pill};

  &::before,
  &::after {
    content: '';
    position: absolute;
    border-radius: ${radius.pill};

    ${media.motion} {
      transition:
        translate ${motion.fade},
        background-color ${motion.fade};
    }
  }

  &::before {
    inset: 6px 0;
    border: 1.5px solid ${color.border};
    background: ${color.sunken};
  }

  &::after {
    top: 11px;
    left: 5px;
    width: 22px;
    height: 22px;
    background: ${color.muted};

    @media (forced-colors: active) {
      background: ButtonText;
    }
  }

  &[aria-checked='true']::before {
    border-color: ${color.ink};
    background: ${color.secondary};
  }

  &[aria-checked='true']::after {
    translate: 20px 0;

    @media (forced-colors: none) {
      background: ${color.ink};
    }
  }

  &[aria-busy='true'] {
    cursor: progress;
  }

  &:disabled {
    opacity: 0.45;
    cursor: not-allowed;
  }
`;

export interface SwitchProps {
  label: string;
  /** For a cell of a table whose headers say enough. */
  labelHidden?: boolean;
  hint?: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
  /** Keeps the focus and ignores presses, while a change is being saved. */
  busy?: boolean;
  disabled?: boolean;
  className?: string;
}

/** A setting that takes effect as soon as it is pressed. */
export function Switch({
  label,
  labelHidden,
  hint,
  checked,
  onChange,
  busy = false,
  disabled,
  className,
}: SwitchProps): ReactNode {
  const id = useId();
  const hintId = `${id}-hint`;
  const Text = labelHidden ? VisuallyHidden : Words;
  return (
    <Row className={className}>
      <Text as="div">
        <label htmlFor={id}>{label}</label>
        {hint && <p id={hintId}>{hint}</p>}
      </Text>
      <Control
        id={id}
        type="button"
        role="switch"
        aria-checked={checked}
        aria-busy={busy}
        aria-describedby={hint ? hintId : undefined}
        disabled={disabled}
        onClick={busy ? undefined : () => onChange(!checked)}
      />
    </Row>
  );
}
