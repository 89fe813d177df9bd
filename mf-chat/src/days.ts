import type { IntlShape } from '@kindling/shared/i18n';

const DAY_MS = 86_400_000;
const DAYS_IN_WEEK = 7;

/** Calendar days on the member's device. Rounding absorbs the hour that summer time adds or takes. */
export function daysAgo(time: string): number {
  return Math.round((new Date().setHours(0, 0, 0, 0) - new Date(time).setHours(0, 0, 0, 0)) / DAY_MS);
}

/** The weekday within a week, then the date, with the year once that is another. */
export function formatDay(intl: IntlShape, time: string, width: 'short' | 'long'): string {
  if (daysAgo(time) < DAYS_IN_WEEK) return intl.formatDate(time, { weekday: width });
  const thisYear = new Date(time).getFullYear() === new Date().getFullYear();
  return intl.formatDate(time, { day: 'numeric', month: width, year: thisYear ? undefined : 'numeric' });
}
