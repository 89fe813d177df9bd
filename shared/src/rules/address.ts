import type { CompanyInfo } from '../contract';

/** A company's address on one line, with its country in the reader's language. Empty if it has none. */
export function addressLineOf({ address, city, country }: CompanyInfo, language: string): string {
  const countryName = country && new Intl.DisplayNames(language, { type: 'region' }).of(country);
  return [address, city, countryName].filter(Boolean).join(', ');
}
