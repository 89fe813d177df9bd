import { color, from, media, radius, shadow, truncated } from '@kindling/shared/theme';
import type { CSSProperties, ReactNode } from 'react';
import { styled } from 'styled-components';

/** Turning by this much for each next region leaves no two at the same spot. In radians. */
const GOLDEN_ANGLE = 2.4;
const TRAVEL = 170;

/** Left, top, width, height and tilt. */
const PARKS = [
  [50, -190, 130, 90, 8],
  [-230, 110, 130, 110, -10],
  [150, 150, 110, 80, 6],
  [-470, -260, 170, 120, 9],
  [380, -90, 150, 190, 9],
  [-120, 340, 200, 110, 9],
  [-760, 60, 190, 150, -6],
  [240, -430, 180, 110, 9],
] as const;

const ROADS = [
  'M-1600 260C-700 200-300 90 0 10S600-120 1600-60',
  'M-260-1200C-140-500-110-200-30-20S90 400 60 1200',
  'M-1600-520C-600-300 100-420 420-240S640 500 900 1200',
];

/** The pin stands at `--centre`, and the land slides under it. */
const Frame = styled.div`
  --centre: 50%;
  position: absolute;
  inset: 0;
  overflow: clip;
  background: #f1e9d8;

  > * {
    position: absolute;
    top: 50%;
    left: var(--centre);
    translate: -50% -50%;
  }

  ${from.md} {
    --centre: 68%;

    > * {
      scale: 1.45;
    }
  }
`;

const Land = styled.svg`
  overflow: visible;

  ${media.motion} {
    transition: transform 900ms ease-in-out;
  }
`;

const Name = styled.span`
  ${truncated}
  max-width: 240px;
  margin-top: 56px;
  padding: 5px 14px;
  border-radius: ${radius.pill};
  background: #fff;
  color: ${color.ink};
  box-shadow: ${shadow.floating};
  font-weight: 700;
`;

const Pin = styled.svg`
  color: ${color.ink};

  circle {
    fill: ${color.glow};
    fill-opacity: 0.13;
  }

  path:last-child {
    fill: var(--accent);
  }
`;

function travelTo(spot: number): CSSProperties | undefined {
  if (spot < 0) return undefined;
  const angle = spot * GOLDEN_ANGLE;
  return { transform: `translate(${Math.cos(angle) * TRAVEL}px, ${Math.sin(angle) * TRAVEL}px)` };
}

/** No real place, and no people. `spot` is a region's position in its list, or -1. */
export function DrawnMap({ name, spot }: { name: string; spot: number }): ReactNode {
  return (
    <Frame aria-hidden>
      <Land width={2} height={2} fill="none" style={travelTo(spot)}>
        <pattern
          id="map-streets"
          width={190}
          height={170}
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(9)"
        >
          <path d="M3 0v170M0 3h190" stroke="#fff" strokeWidth={6} />
          <path d="M66 0v170M128 0v112M0 58h190M66 112h124M0 126h66" stroke="#fff" strokeWidth={3} />
        </pattern>
        {PARKS.map(([x, y, width, height, tilt]) => (
          <rect
            key={x}
            {...{ x, y, width, height }}
            rx={30}
            fill="#c4e5bd"
            transform={`rotate(${tilt} ${x} ${y})`}
          />
        ))}
        <rect x={-2000} y={-1200} width={4000} height={2400} fill="url(#map-streets)" />
        <path
          d="M-1600-100C-900-300-700 40-420-50S-170-90-90 30 90 90 220 110 420 330 700 300 1200 200 1600 420"
          stroke="#93e1da"
          strokeWidth={36}
        />
        {ROADS.map((road) => (
          <path key={road} d={road} stroke="#fbd269" strokeWidth={9} />
        ))}
      </Land>
      <Pin width={264} height={264} viewBox="-132 -132 264 264">
        <circle r={128} stroke="currentColor" strokeWidth={2} strokeDasharray="3 6" />
        <circle r={68} />
        <ellipse cy={12} rx={17} ry={6} fill="currentColor" opacity={0.25} />
        <path d="M0 10C-12-3-32-18-32-38a32 32 0 0 1 64 0C32-18 12-3 0 10" fill="currentColor" />
        <path d="M0-26-12-38a7.5 7.5 0 0 1 12-9 7.5 7.5 0 0 1 12 9z" />
      </Pin>
      <Name>{name}</Name>
    </Frame>
  );
}
