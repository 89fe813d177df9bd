import { createElement, type ReactNode } from 'react';
import type { IconData } from '../manifest';

interface IconProps {
  /** An export of `lucide`, so each package bundles only the icons that it uses. */
  icon: IconData;
  size?: number;
  filled?: boolean;
  className?: string;
}

/** Always decoration: the control or text beside it carries the meaning. */
export function Icon({ icon, size = 22, filled = false, className }: IconProps): ReactNode {
  return (
    <svg
      aria-hidden
      className={className}
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill={filled ? 'currentColor' : 'none'}
      stroke="currentColor"
      strokeWidth={2}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      {icon.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  );
}
