import type { Reading } from '@kindling/shared/rules';

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);

const TIME = /(?:T|,? )\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)? ?(?:Z|UTC|[+-]\d\d:?\d\d)?$/i;
const YEAR_FIRST = /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})$|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4})$/;
const DAY_AND_NAME = /^(?<day>\d{1,2})(?:st|nd|rd|th|\.)?[- ](?<name>[a-z]{3,})\.?,?[- ](?<year>\d{4})$/i;
const NAME_AND_DAY = /^(?<name>[a-z]{3,})\.? (?<day>\d{1,2})(?:st|nd|rd|th)?,? (?<year>\d{4})$/i;

type Part = string | number | undefined;

function dateOf(year: Part, month: Part, day: Part): string | undefined {
  const date = [year, month, day].map((part) => String(part).padStart(2, '0')).join('-');
  const time = Date.parse(date);
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(date) ? date : undefined;
}

/** What a text can mean with the day before the month, and with the day after it. */
function meaningsOf(written: string): [string | undefined, string | undefined] {
  const text = written.replace(TIME, '');
  const [, first, separator, second, year] = YEAR_LAST.exec(text) ?? [];
  // No country writes the month first with dots.
  if (year && separator !== '.') return [dateOf(year, second, first), dateOf(year, first, second)];

  const [y, m, d] = YEAR_FIRST.exec(text)?.slice(1).filter(Boolean) ?? [];
  const named = (DAY_AND_NAME.exec(text) ?? NAME_AND_DAY.exec(text))?.groups;
  const month = MONTHS.findIndex((name) => name.startsWith(named?.name?.toLowerCase() ?? '?')) + 1;
  const date = dateOf(year, second, first) ?? dateOf(y, m, d) ?? dateOf(named?.year, month, named?.day);
  return [date, date];
}

/** Reads the dates of one column. `03/04/2027` is read only if its other dates show which part is the day. */
export function dateReader(column: string[]): (written: string) => Reading<string> {
  const all = column.map(meaningsOf);
  const dayFirst = all.some(([one, other]) => one && !other);
  const monthFirst = all.some(([one, other]) => other && !one);
  return (written) => {
    const [one, other] = meaningsOf(written);
    const value = one ?? other;
    if (!value) return { fault: 'is not a date with a full year. Write it as 2027-03-31.' };
    if (!one || !other || one === other) return { value };
    if (dayFirst !== monthFirst) return { value: dayFirst ? one : other };
    return { fault: `can be ${one} or ${other}. Write the one that you mean.` };
  };
}
