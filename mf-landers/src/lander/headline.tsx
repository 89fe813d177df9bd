import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useLanding } from './context';

/** The templates size their headline for about this many characters. */
const DESIGNED_LENGTH = 20;

const Scaled = styled.span<{ $scale: number }>`
  display: block;
  font-size: max(${({ $scale }) => $scale}em, min(1em, 1.5rem));
  letter-spacing: -0.015em;
`;

/** By how much to scale the letters, so that a longer headline covers about the same area. */
export function headlineScale(headline = ''): number {
  return Math.round(100 * Math.min(1, Math.sqrt(DESIGNED_LENGTH / headline.trim().length))) / 100;
}

/** A marketer's long headline gets smaller letters, and so does not push the main button off the screen. */
export function Headline({ children }: { children?: ReactNode }): ReactNode {
  const { text, lander } = useLanding();
  return (
    <h1>
      <Scaled $scale={headlineScale(lander.texts.headline)}>{children ?? text('headline')}</Scaled>
    </h1>
  );
}
