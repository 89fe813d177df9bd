import type { SearchFilters } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { color, radius, size } from '@kindling/shared/theme';
import { FieldLabel } from '@kindling/shared/ui';
import { useId, type ReactNode } from 'react';
import { css, styled } from 'styled-components';
import { describeAges, SLIDER_END } from './filters';

const Caption = styled(FieldLabel)`
  display: flex;
  justify-content: space-between;
  font-variant-numeric: tabular-nums;
`;

/** A full-size target, with a smaller disc drawn in it. */
const thumb = css`
  width: ${size.target};
  height: ${size.target};
  border: 0;
  border-radius: 50%;
  background: radial-gradient(
    circle,
    ${color.primary} 11.5px,
    ${color.ink} 12.5px 13.5px,
    transparent 14.5px
  );
  box-shadow: none;
  appearance: none;
  cursor: grab;
  pointer-events: auto;
`;

const ring = css`
  outline: 3px solid ${color.focus};
  outline-offset: -6px;
`;

const Thumb = styled.input<{ $onTop?: boolean }>`
  position: absolute;
  inset: 0 -8px;
  z-index: ${({ $onTop }) => ($onTop ? 1 : 0)};
  width: calc(100% + 16px);
  height: 100%;
  margin: 0;
  outline: 0;
  background: none;
  appearance: none;
  pointer-events: none;

  &::-webkit-slider-thumb {
    ${thumb}
  }

  &::-moz-range-thumb {
    ${thumb}
  }

  &:focus-visible::-webkit-slider-thumb {
    ${ring}
  }

  &:focus-visible::-moz-range-thumb {
    ${ring}
  }
`;

const Track = styled.div`
  position: relative;
  display: grid;
  align-items: center;
  height: ${size.control};
  padding: 0 14px;

  &::before {
    position: absolute;
    width: 100%;
    height: 6px;
    border-radius: ${radius.pill};
    background: ${color.line};
    content: '';
  }
`;

const Chosen = styled.div`
  position: relative;
  height: 6px;
  background: ${color.text};
`;

type Ages = Pick<SearchFilters, 'min_age' | 'max_age'>;

/** Two range inputs on one track. Neither thumb passes the other. */
export function AgeSlider({ ages, onChange }: { ages: Ages; onChange: (ages: Ages) => void }): ReactNode {
  const t = useT();
  const labelId = useId();
  const start = session.site.settings.min_age;
  const low = Math.min(ages.min_age ?? start, SLIDER_END);
  const high = Math.min(ages.max_age ?? SLIDER_END, SLIDER_END);
  const share = (years: number): string => `${(100 * years) / (SLIDER_END - start)}%`;

  function choose(min: number, max: number): void {
    onChange({ min_age: min > start ? min : undefined, max_age: max < SLIDER_END ? max : undefined });
  }

  const range = { type: 'range', min: start, max: SLIDER_END };
  return (
    <div role="group" aria-labelledby={labelId}>
      <Caption as="div">
        <span id={labelId}>{t('members.filters.age')}</span>
        <span>{describeAges(t, ages)}</span>
      </Caption>
      <Track>
        <Chosen style={{ marginLeft: share(low - start), width: share(high - low) }} />
        <Thumb
          {...range}
          aria-label={t('members.filters.min_age')}
          value={low}
          // Where the thumbs meet, the one with more room to move can be taken.
          $onTop={low - start > SLIDER_END - high}
          onChange={({ target }) => choose(Math.min(Number(target.value), high), high)}
        />
        <Thumb
          {...range}
          aria-label={t('members.filters.max_age')}
          aria-valuetext={ages.max_age ? undefined : t('members.filters.no_limit')}
          value={high}
          onChange={({ target }) => choose(low, Math.max(Number(target.value), low))}
        />
      </Track>
    </div>
  );
}
