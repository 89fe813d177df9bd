import type { Money } from '@kindling/shared/i18n';
import { office } from './access';

const LOCALE = 'en-GB';
const MINOR_UNITS = 100;

/** A moment, in the time zone of the site that is being worked on. */
export function formatMoment(moment: string): string {
  const timeZone = office().site.time_zone;
  return new Date(moment).toLocaleString(LOCALE, { dateStyle: 'medium', timeStyle: 'short', timeZone });
}

/** A calendar date such as `2026-06-15`, without its year. */
export function formatDay(date: string): string {
  return new Date(date).toLocaleDateString(LOCALE, { day: 'numeric', month: 'short', timeZone: 'UTC' });
}

export function formatCount(count: number): string {
  return count.toLocaleString(LOCALE);
}

export function formatMoney({ amount, currency }: Money): string {
  return (amount / MINOR_UNITS).toLocaleString(LOCALE, { style: 'currency', currency });
}

/** A share from 0 to 1. Null is one that cannot be known, such as that of nothing. */
export function formatShare(share: number | null): string {
  return share?.toLocaleString(LOCALE, { style: 'percent', maximumFractionDigits: 1 }) ?? '–';
}

/** A name from the API as words: `charged_back` becomes "Charged back". */
export function inWords(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/[_-]/g, ' ');
}
