import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Figures = styled.b`
  font-variant-numeric: tabular-nums;
  font-weight: 800;
`;

/** Hours, minutes and seconds. A screen reader does not announce a timer's changes. */
export function Countdown({ seconds }: { seconds: number }): ReactNode {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return (
    <Figures role="timer">{parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':')}</Figures>
  );
}
