import type { VariantResult } from '@kindling/shared/contract';
import { formatShare } from '@kindling/shared/office';
import { color } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Range = styled.svg`
  display: block;
  width: 100%;
  min-width: 140px;
  height: 14px;
  overflow: visible;
  stroke-linecap: round;
  stroke-width: 6;
`;

/** A rate in its interval. Those of one test share `top` as their scale, so that an overlap shows. */
export function Interval({ rate, top }: { rate: VariantResult['rate']; top: number }): ReactNode {
  if (!rate) return '–';
  const at = (share: number): string => `${(100 * share) / top}%`;
  return (
    <>
      <b>{formatShare(rate.value)}</b> ({formatShare(rate.low)} to {formatShare(rate.high)})
      <Range aria-hidden>
        <line x2="100%" y1={7} y2={7} stroke={color.sunken} />
        <line x1={at(rate.low)} x2={at(rate.high)} y1={7} y2={7} stroke={color.link} />
        <circle cx={at(rate.value)} cy={7} r={6} fill={color.text} />
      </Range>
    </>
  );
}
