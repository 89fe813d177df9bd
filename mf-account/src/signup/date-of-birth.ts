export interface TypedDate {
  day: string;
  month: string;
  year: string;
}

type Part = keyof TypedDate;

export const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);

const DIGIT = /\p{Nd}/u;

/** Unicode gives every script's digits in a run from 0 to 9. */
function withPlainDigits(text: string): string {
  return text.normalize('NFKC').replace(/\p{Nd}/gu, (digit) => {
    const point = digit.codePointAt(0) ?? 0;
    let value = 0;
    while (DIGIT.test(String.fromCodePoint(point - value - 1))) value++;
    return String(value % 10);
  });
}

/** Forgives spaces, the digits of any script and the dot of "5.". */
function tidy(part: string): string {
  return withPlainDigits(part).replace(/\s|\.\s*$/g, '');
}

/** Of two digits, the latest such year that is not in the future. */
function fullYear(year: string): string {
  if (!/^\d\d$/.test(year)) return year;
  return Number(`20${year}`) <= new Date().getFullYear() ? `20${year}` : `19${year}`;
}

/** As `YYYY-MM-DD`, or empty while a part is missing. Whether that day exists is for the server to say. */
export function toCalendarDate({ year, month, day }: TypedDate): string {
  const parts = [fullYear(tidy(year)), month, tidy(day)];
  return parts.includes('') ? '' : parts.map((part) => part.padStart(2, '0')).join('-');
}

export function orderOfParts(locale: string): Part[] {
  return new Intl.DateTimeFormat(locale)
    .formatToParts(0)
    .map(({ type }) => type)
    .filter((type) => type === 'day' || type === 'month' || type === 'year');
}

/** Polish and Finnish inflect a month within a date, so each is written both alone and with a day. */
function namesOf(month: number, locale: string): string[] {
  const forms = [{ month: 'long' }, { month: 'short' }, { month: 'long', day: 'numeric' }] as const;
  return forms.flatMap((form) =>
    new Intl.DateTimeFormat(locale, form)
      .formatToParts(new Date(2000, month - 1, 15))
      .filter(({ type }) => type === 'month')
      .map(({ value }) => value.toLowerCase()),
  );
}

function monthNamedIn(text: string, locale: string): number | undefined {
  const words = text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  const namedIn = (language: string): number | undefined =>
    MONTHS.find((month) =>
      namesOf(month, language).some((name) => words.some((word) => name.startsWith(word))),
    );
  return namedIn(locale) ?? namedIn('en');
}

function numbersIn(text: string): string[] {
  const unbroken = /^((?:19|20)\d\d)(0\d|1[0-2])(\d\d)$/.exec(text) ?? /^(\d\d)(\d\d)(\d{4})$/.exec(text);
  return unbroken?.slice(1) ?? text.match(/\d+/g) ?? [];
}

/** Reads a whole date. The locale's order decides only what the text leaves open. */
export function readDate(typed: string, locale: string): TypedDate | undefined {
  const text = withPlainDigits(typed).trim();
  const numbers = numbersIn(text);
  const named = monthNamedIn(text, locale);
  if (numbers.length !== (named ? 2 : 3)) return undefined;

  const [first] = orderOfParts(locale);
  const yearLeads = numbers[0]?.length === 4 || (!named && first === 'year' && numbers[2]?.length !== 4);
  const year = fullYear((yearLeads ? numbers.shift() : numbers.pop()) ?? '');
  const [one = 0, other = named ?? 0] = numbers.map(Number);
  const monthLeads = !named && one <= 12 && (yearLeads || first === 'month' || other > 12);
  const [month, day] = monthLeads ? [one, other] : [other, one];
  const isDate = year.length === 4 && MONTHS.includes(month) && day >= 1 && day <= 31;
  return isDate ? { day: String(day), month: String(month), year } : undefined;
}
