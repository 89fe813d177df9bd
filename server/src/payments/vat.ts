/** Standard rates, in percent. Sales tax in the US is no VAT. */
const STANDARD_RATES: Record<string, number> = {
  AT: 20,
  BE: 21,
  CH: 8.1,
  DE: 19,
  DK: 25,
  ES: 21,
  FI: 25.5,
  FR: 20,
  GB: 20,
  IE: 23,
  IT: 22,
  NL: 21,
  NO: 25,
  PL: 23,
  SE: 25,
  US: 0,
};

/** In hundredths of a percent. Null, and not zero, where the rate is unknown. */
export function vatRateOf(country: string): number | null {
  const percent = STANDARD_RATES[country];
  return percent === undefined ? null : Math.round(percent * 100);
}
