import { DAY } from '../base/clock';

const FIXED_HOLIDAYS = ['01-01', '05-01', '12-25', '12-26'];

/** Easter Sunday, by Gauss's rule in Lichtenberg's form. */
function easterOf(year: number): number {
  const century = Math.floor(year / 100);
  const skippedLeapDays = Math.floor((3 * century + 3) / 4);
  const cycle = year % 19;
  const seed = (19 * cycle + 15 + skippedLeapDays - Math.floor((8 * century + 13) / 25)) % 30;
  const fullMoon = 21 + seed - Math.floor((seed + Math.floor(cycle / 11)) / 29);
  const firstSunday = 7 - ((year + Math.floor(year / 4) + 2 - skippedLeapDays) % 7);
  return Date.UTC(year, 2, fullMoon + 7 - ((fullMoon - firstSunday) % 7));
}

/** TARGET, which settles euros between banks, also closes on Good Friday and Easter Monday. */
function isOpen(day: Date): boolean {
  const fromEaster = (day.getTime() - easterOf(day.getUTCFullYear())) / DAY;
  return (
    ![0, 6].includes(day.getUTCDay()) &&
    ![-2, 1].includes(fromEaster) &&
    !FIXED_HOLIDAYS.includes(day.toISOString().slice(5, 10))
  );
}

/** Dates are such as `2027-03-31`. */
export function addBusinessDays(date: string, count: number): string {
  let day = new Date(date);
  for (let left = count; left > 0; left -= Number(isOpen(day))) day = new Date(day.getTime() + DAY);
  return day.toISOString().slice(0, 10);
}
