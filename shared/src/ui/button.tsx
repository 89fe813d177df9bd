import { Link, type LinkProps } from '@kindling/shared/router';
import { color, fontSize, media, pressable, radius, size } from '@kindling/shared/theme';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { css, styled } from 'styled-components';
import type { IconData } from '../manifest';
import { Icon } from './icon';
import { Spinner } from './loading';

const variants = {
  /** Gold: one in a view. */
  primary: { ground: color.primary, hover: color.primaryHover, text: color.ink, edge: 'transparent' },
  secondary: { ground: 'transparent', hover: color.sunken, text: color.text, edge: color.text },
  quiet: { ground: color.sunken, hover: color.line, text: color.text, edge: 'transparent' },
  plain: { ground: 'transparent', hover: color.sunken, text: color.text, edge: 'transparent' },
};

type Variant = keyof typeof variants;

interface Look {
  variant?: Variant;
  compact?: boolean;
  /** As wide as its container. */
  wide?: boolean;
}

interface StyleProps {
  $variant: Variant;
  $compact: boolean;
  $wide?: boolean;
}

const pill = css<StyleProps>`
  ${pressable}
  position: relative;
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 8px;
  width: ${({ $wide }) => ($wide ? '100%' : 'auto')};
  min-height: ${({ $compact }) => ($compact ? size.target : size.control)};
  padding: 6px ${({ $compact }) => ($compact ? '16px' : '26px')};
  border: 1.5px solid ${({ $variant }) => variants[$variant].edge};
  border-radius: ${radius.pill};
  background: ${({ $variant }) => variants[$variant].ground};
  color: ${({ $variant }) => variants[$variant].text};
  font-size: ${({ $compact }) => ($compact ? fontSize.small : fontSize.body)};
  font-weight: 700;
  line-height: 1.2;
  text-align: center;
  text-decoration: none;

  ${media.hover} {
    &:hover:not(:disabled) {
      background: ${({ $variant }) => variants[$variant].hover};
    }
  }

  &:disabled {
    border-color: transparent;
    background: ${color.sunken};
    color: ${color.muted};
    cursor: not-allowed;
  }
`;

const PillButton = styled.button<StyleProps>`
  ${pill}

  &[aria-busy='true'] {
    -webkit-text-fill-color: transparent;
    cursor: progress;

    svg {
      opacity: 0;
    }
  }

  ${Spinner} {
    position: absolute;
  }
`;

const PillLink = styled(Link)<StyleProps>`
  ${pill}
`;

const RoundButton = styled.button<StyleProps>`
  ${pill}
  flex: none;
  width: ${({ $compact }) => ($compact ? size.target : size.control)};
  padding: 0;
`;

export interface ButtonProps extends Look, ComponentProps<'button'> {
  /** Keeps its width and the focus, shows a spinner, and ignores presses. */
  loading?: boolean;
}

function ignore(event: MouseEvent): void {
  event.preventDefault();
}

export function Button({
  variant = 'primary',
  compact = false,
  wide,
  loading,
  children,
  ...props
}: ButtonProps): ReactNode {
  return (
    <PillButton
      type="button"
      {...props}
      {...(loading && { 'aria-busy': true, 'aria-disabled': true, onClick: ignore })}
      $variant={variant}
      $compact={compact}
      $wide={wide}
    >
      {children}
      {loading && <Spinner />}
    </PillButton>
  );
}

export function ButtonLink({
  variant = 'primary',
  compact = false,
  wide,
  ...props
}: Look & LinkProps): ReactNode {
  return <PillLink {...props} $variant={variant} $compact={compact} $wide={wide} />;
}

export interface IconButtonProps extends Omit<ComponentProps<'button'>, 'children'> {
  icon: IconData;
  label: string;
  variant?: Variant;
  filled?: boolean;
  large?: boolean;
}

export function IconButton({
  icon,
  label,
  variant = 'plain',
  filled,
  large = false,
  ...props
}: IconButtonProps): ReactNode {
  return (
    <RoundButton type="button" aria-label={label} {...props} $variant={variant} $compact={!large}>
      <Icon icon={icon} filled={filled} />
    </RoundButton>
  );
}

const linkText = css<{ $alone?: boolean }>`
  color: ${color.link};
  font-weight: 700;
  text-decoration: underline;
  text-underline-offset: 3px;

  ${({ $alone }) =>
    $alone &&
    css`
      display: inline-flex;
      align-items: center;
      gap: 6px;
      min-height: ${size.target};
    `}
`;

/** With `$alone` it is a full-size target, for a link that is not part of a sentence. */
export const TextLink = styled(Link)<{ $alone?: boolean }>`
  ${linkText}
`;

export const TextButton = styled.button.attrs({ type: 'button' })<{ $alone?: boolean }>`
  ${linkText}
`;
