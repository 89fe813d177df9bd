import { invalidFields } from '../base/refusal';
import type { SiteContext } from '../http/context';
import { servedCountry } from '../sites/visitor';

/** The country whose prices apply: the one that is chosen, else the profile's, else the visitor's. */
export function paymentCountry({ site, member, visitor }: SiteContext, chosen?: string): string {
  const { countries } = site.settings;
  if (chosen && !countries.includes(chosen)) {
    throw invalidFields({ country: { fault: 'one_of', values: { values: countries.join(', ') } } });
  }
  return chosen ?? servedCountry(site, member?.profile.country ?? visitor.country);
}
