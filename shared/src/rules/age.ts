/** A day on the calendar, as `YYYY-MM-DD`. It has no time zone, so it never shifts. */
export type CalendarDate = string;

export const MIN_AGE = 18;
export const MAX_AGE = 110;

export function isCalendarDate(text: string): boolean {
  if (!/^\d{4}-\d{2}-\d{2}$/.test(text)) return false;
  const date = new Date(`${text}T00:00:00Z`);
  return !Number.isNaN(date.getTime()) && date.toISOString().startsWith(text);
}

const MINUTE = 60_000;

/** Formatting is slow, and a date changes only on a whole minute, so each zone keeps its last answer. */
const zones = new Map<string, { format: Intl.DateTimeFormat; minute: number; date: CalendarDate }>();

export function calendarDateIn(timeZone: string, moment: Date): CalendarDate {
  const minute = Math.floor(moment.getTime() / MINUTE);
  const last = zones.get(timeZone);
  if (last?.minute === minute) return last.date;
  // Swedish dates are written in ISO order.
  const format = last?.format ?? new Intl.DateTimeFormat('sv-SE', { timeZone });
  const date = format.format(moment);
  zones.set(timeZone, { format, minute, date });
  return date;
}

/** Someone born on 29 February turns a year older on 1 March in a common year. */
export function ageOn(today: CalendarDate, born: CalendarDate): number {
  const years = Number(today.slice(0, 4)) - Number(born.slice(0, 4));
  return today.slice(5) < born.slice(5) ? years - 1 : years;
}

/** The last date of birth that makes someone at least `age` years old today. */
export function latestBirthDate(today: CalendarDate, age: number): CalendarDate {
  const year = String(Number(today.slice(0, 4)) - age).padStart(4, '0');
  const sameDay = `${year}${today.slice(4)}`;
  return isCalendarDate(sameDay) ? sameDay : `${year}-02-28`;
}
