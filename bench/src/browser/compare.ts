import type { Row } from '../benchmark';
import { median, milliseconds, number, times } from '../figures';

export interface Pair<T> {
  ours: T;
  baseline: T;
}

/** Measures both sides in turn, so that whatever else the machine does falls on both. */
export async function inTurns<Side, Result>(
  rounds: number,
  sides: Pair<Side>,
  measure: (side: Side) => Promise<Result>,
): Promise<Pair<Result[]>> {
  const results: Pair<Result[]> = { ours: [], baseline: [] };
  for (let round = 0; round < rounds; round++) {
    const order = round % 2 === 0 ? (['ours', 'baseline'] as const) : (['baseline', 'ours'] as const);
    for (const side of order) results[side].push(await measure(sides[side]));
  }
  return results;
}

export function ratioOf({ ours, baseline }: Pair<number[]>): number {
  return median(ours) / median(baseline);
}

export function comparison(measure: string, durations: Pair<number[]>, maxRatio: number): Row {
  const ratio = ratioOf(durations);
  return {
    measure,
    ours: `${milliseconds(median(durations.ours))} (${times(ratio)})`,
    baseline: milliseconds(median(durations.baseline)),
    target: `at most ${number(maxRatio, 2)} ×`,
    met: ratio <= maxRatio,
  };
}
