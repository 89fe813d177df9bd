import type { TestGoal } from '@kindling/shared/contract';

export const GOALS: Record<TestGoal, string> = {
  clicks: 'Clicks',
  sign_ups: 'Sign-ups',
  first_sales: 'First sales',
};

/** A is the original. */
export function letterOf(index: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + index);
}

/** The share of visitors that a weight gives. */
export function shareOf(weight: number, all: { weight: number }[]): number | null {
  const total = all.reduce((sum, one) => sum + one.weight, 0);
  return total > 0 ? weight / total : null;
}
