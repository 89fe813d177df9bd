const SIGNS: Record<string, readonly string[]> = {
  '€': ['EUR'],
  '£': ['GBP'],
  $: ['USD', 'CAD', 'AUD', 'NZD'],
  KR: ['DKK', 'NOK', 'SEK'],
  ZŁ: ['PLN'],
};

const WRITTEN = /^([€£$]|[A-Z]{3}|KR\.?|ZŁ)? ?([\d.,][\d.,' ]*?)(?:[.,]-)? ?([€£$]|[A-Z]{3}|KR\.?|ZŁ)?$/;
const PLAIN = /^(?<whole>\d*)(?:[.,](?<decimals>\d+))?$/;
const GROUPED = /^(?<whole>[1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](?<decimals>\d+))?$/;

/** Either the value, or the rest of a sentence that starts with what was written. */
export type Reading<T> = { value: T; fault?: undefined } | { value?: undefined; fault: string };

/** An amount as people write it, such as `€ 1.234,50` or `19.99`, in minor units. */
export function readAmount(written: string, currency?: string): Reading<number> {
  const text = written.normalize('NFKC').trim().toUpperCase().replace(/’/g, "'");
  if (/^[^\d]*[-−(].*\d|\d-$/.test(text)) return { fault: 'is below zero.' };
  const [, before, digits = '', after] = WRITTEN.exec(text) ?? [];
  const sign = (before ?? after)?.replace('.', '');
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) {
    return { fault: 'can be read in two ways. Write it with two decimals, or without a separator.' };
  }
  const { whole, decimals = '' } = (PLAIN.exec(digits) ?? GROUPED.exec(digits))?.groups ?? {};
  if (whole === undefined || !/\d/.test(digits)) return { fault: 'is not an amount, such as 19.99.' };
  if (sign && currency && !(SIGNS[sign] ?? [sign]).includes(currency))
    return { fault: `is not in ${currency}.` };
  if (/[1-9]/.test(decimals.slice(2))) return { fault: 'has more than two decimals.' };
  const value = Number(whole.replace(/\D/g, '') + decimals.padEnd(2, '0').slice(0, 2));
  return value < 1e9 ? { value } : { fault: 'is too large.' };
}
