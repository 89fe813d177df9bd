import { color, fontSize } from '@kindling/shared/theme';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { formatCount, formatDay } from './formats';

const HEIGHT = 100;
const BAR_SHARE = 0.76;

const Figure = styled.figure`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 4px 8px;
  margin: 0;
  color: ${color.muted};
  font-size: ${fontSize.caption};
  font-variant-numeric: tabular-nums;

  figcaption {
    grid-column: 1 / -1;
    min-height: 1.4em;
    text-align: right;
  }

  svg {
    width: 100%;
    height: 140px;
    border-block: 1px solid ${color.line};
    fill: ${color.link};
  }

  .pointed {
    fill: ${color.text};
  }
`;

const Scale = styled.div`
  display: grid;
  align-content: space-between;
  text-align: right;
`;

const Days = styled.div`
  display: flex;
  grid-column: 2;
  justify-content: space-between;
`;

export interface DayValue {
  /** Such as `2026-06-15`. */
  day: string;
  value: number;
}

interface DayChartProps {
  label: string;
  /** Every day of the period, oldest first. */
  days: readonly DayValue[];
  format?: (value: number) => string;
}

/** A bar for each day. Pointing at one gives its value, and a screen reader gets them all. */
export function DayChart({ label, days, format = formatCount }: DayChartProps): ReactNode {
  const [pointed, setPointed] = useState<string>();
  const values = days.map(({ value }) => value);
  const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)];
  const levelOf = (value: number): number => ((high - value) / (high - low)) * HEIGHT;
  const describe = ({ day, value }: DayValue): string => `${formatDay(day)}: ${format(value)}`;
  const shown = days.find(({ day }) => day === pointed) ?? days.at(-1);

  return (
    <Figure>
      <figcaption>{shown && describe(shown)}</figcaption>
      <Scale aria-hidden>
        <span>{format(high)}</span>
        <span>{format(low)}</span>
      </Scale>
      <svg
        role="img"
        aria-label={`${label}. ${days.map(describe).join('; ')}`}
        viewBox={`0 0 ${days.length} ${HEIGHT}`}
        preserveAspectRatio="none"
        onPointerLeave={() => setPointed(undefined)}
      >
        {days.map(({ day, value }, index) => (
          <g
            key={day}
            className={day === pointed ? 'pointed' : undefined}
            onPointerEnter={() => setPointed(day)}
          >
            <rect x={index} width={1} height={HEIGHT} fill="transparent" />
            <rect
              x={index + (1 - BAR_SHARE) / 2}
              y={levelOf(Math.max(0, value))}
              width={BAR_SHARE}
              height={Math.abs(levelOf(value) - levelOf(0))}
            />
          </g>
        ))}
      </svg>
      <Days aria-hidden>
        {[days[0], days.at(-1)].map((end, index) => end && <span key={index}>{formatDay(end.day)}</span>)}
      </Days>
    </Figure>
  );
}
