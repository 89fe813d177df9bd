/** A day on the calendar, as `YYYY-MM-DD`. It has no time zone, so it never shifts. */
export type CalendarDate = string;

export const MIN_AGE = 18;
export const MAX_AGE = 110;

export function isCalendarDate(text: string): boolean {
  if (!/^\d{4}-\d{2}-\d{2}$/.test(text)) return false;
  const date = new Date(`${text}T00:00:00Z`);
  return !Number.isNaN(date.getTime()) && date.toISOString().startsWith(text);
}

const formats = new Map<string, Intl.DateTimeFormat>();

export function calendarDateIn(timeZone: string, moment: Date): CalendarDate {
  // Swedish dates are written in ISO order.
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { timeZone });
  formats.set(timeZone, format);
  return format.format(moment);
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
