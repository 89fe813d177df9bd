import type { SplitTest, VariantResult } from '@kindling/shared/contract';

const MINIMUM = { days: 7, visitors: 200, reached: 25 };
/** For 95% confidence. */
const Z = 1.96;

export const RULE =
  `A winner is named once the test has run for ${MINIMUM.days} days, every variant has had ${MINIMUM.visitors} visitors, ` +
  `${MINIMUM.reached} of the leader's have reached the goal, and its 95% interval lies wholly above all the others.`;

export interface Score {
  lander: number;
  visitors: number;
  reached: number;
}

/** Wilson's interval, which holds for small counts and for rates near zero. */
export function rateOf({ visitors, reached }: Omit<Score, 'lander'>): VariantResult['rate'] {
  if (visitors === 0) return null;
  const value = reached / visitors;
  const centre = (reached + Z ** 2 / 2) / (visitors + Z ** 2);
  const spread = (Z * Math.sqrt(reached * (1 - value) + Z ** 2 / 4)) / (visitors + Z ** 2);
  return { value, low: Math.max(0, centre - spread), high: Math.min(1, centre + spread) };
}

/** Intervals that must not overlap ask more than a test at 5% does, which allows for looking every day. */
export function judge(scores: Score[], days: number): Pick<SplitTest, 'winner' | 'verdict'> {
  const [leader, ...others] = scores
    .map((score) => ({ ...score, value: 0, low: 0, high: 1, ...rateOf(score) }))
    .sort((a, b) => b.value - a.value);
  const lacking = [
    days < MINIMUM.days && `${MINIMUM.days} days`,
    scores.some(({ visitors }) => visitors < MINIMUM.visitors) &&
      `${MINIMUM.visitors} visitors for every variant`,
    (leader?.reached ?? 0) < MINIMUM.reached &&
      `${MINIMUM.reached} of the best variant's visitors reaching the goal`,
  ].filter((need) => need !== false);

  if (!leader || lacking.length > 0) {
    const needs = new Intl.ListFormat('en-GB').format(lacking);
    return { winner: null, verdict: `Too little data to name a winner. That takes ${needs}.` };
  }
  return others.every(({ high }) => high < leader.low)
    ? { winner: leader.lander, verdict: 'There is a winner: its interval lies above all the others.' }
    : { winner: null, verdict: 'No winner: the intervals overlap, so the difference may be chance.' };
}
