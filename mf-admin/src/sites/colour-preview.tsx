import type { Palette } from '@kindling/shared/rules';
import { radius } from '@kindling/shared/theme';
import { useId, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Drawing = styled.svg`
  width: 100%;
  max-width: 460px;
  border-radius: ${radius.card};
  font-size: 14px;
  font-weight: 700;
`;

/** A drawing, because the theme's variables on this page hold the colours of the host that it came from. */
export function ColourPreview({ palette }: { palette: Palette }): ReactNode {
  const { primary, secondary, plum, grape, glow } = palette;
  const id = useId();
  const pill = (x: number, y: number, width: number, fill: string, words: string): ReactNode => (
    <>
      <rect x={x} y={y} width={width} height="34" rx="17" fill={fill} />
      <text x={x + width / 2} y={y + 22} textAnchor="middle" fill={plum}>
        {words}
      </text>
    </>
  );
  return (
    <Drawing viewBox="0 0 400 380" role="img" aria-label="A preview of the colours">
      <radialGradient id={id} cx="0.8" r="0.9">
        <stop stopColor={glow} />
        <stop offset="1" stopColor={plum} />
      </radialGradient>
      <rect width="400" height="380" fill="#F6EEE4" />
      <rect width="400" height="190" fill={`url("#${id}")`} />
      <text x="24" y="62" fontSize="32" fontWeight="800" fill="#FFFFFF">
        Start with <tspan fill={primary}>hello</tspan>
      </text>
      <text x="24" y="94" fontWeight="400" fill="#D9CCE6">
        Meet people who feel like a chat.
      </text>
      {pill(24, 122, 190, primary, 'Create a free account')}
      <rect x="16" y="206" width="368" height="66" rx="16" fill={grape} />
      <text x="32" y="234" fill={primary}>
        25% off your first credits
      </text>
      <text x="32" y="255" fontWeight="400" fill="#D9CCE6">
        For seven days after sign-up
      </text>
      <rect x="16" y="286" width="368" height="78" rx="16" fill="#FFFFFF" />
      <text x="32" y="332" fontSize="19" fontWeight="800" fill={plum}>
        Robin, 34
      </text>
      {pill(140, 308, 62, secondary, 'New')}
      {pill(268, 308, 100, primary, 'Message')}
    </Drawing>
  );
}
