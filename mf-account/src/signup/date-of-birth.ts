export interface TypedDate {
  day: string;
  month: string;
  year: string;
}

/** Forgives spaces, full-width digits and the dot of "5.". */
function tidy(part: string): string {
  return part.normalize('NFKC').replace(/\s|\.\s*$/g, '');
}

/** As `YYYY-MM-DD`, or empty while a part is missing. Whether that day exists is for the server to say. */
export function toCalendarDate(typed: TypedDate): string {
  const parts = [typed.year, typed.month, typed.day].map(tidy);
  return parts.includes('') ? '' : parts.map((part) => part.padStart(2, '0')).join('-');
}
