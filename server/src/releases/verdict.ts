import type { Health } from './reports';

type Sample = Pick<Health, 'visitors' | 'failedVisitors'>;

/** For 99% confidence. */
const Z = 2.576;
/** "Clearly more" is half as much again as the live release, and one visitor in a hundred on top. */
const FACTOR = 1.5;
const MARGIN = 0.01;

/** The lower end of Wilson's interval, which holds for few visitors too. */
function lowestLikelyRate({ visitors: n, failedVisitors }: Sample): number {
  const p = failedVisitors / n;
  const spread = Z * Math.sqrt((p * (1 - p)) / n + Z ** 2 / (4 * n ** 2));
  return (p + Z ** 2 / (2 * n) - spread) / (1 + Z ** 2 / n);
}

export function failsClearlyMore(canary: Sample, live: Sample, minFailures: number): boolean {
  const liveRate = live.failedVisitors / Math.max(1, live.visitors);
  return canary.failedVisitors >= minFailures && lowestLikelyRate(canary) > liveRate * FACTOR + MARGIN;
}
