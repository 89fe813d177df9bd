import type { Location } from '@kindling/shared/contract';
import { invalidFields } from '../base/refusal';
import { findRegion } from '../sites/regions';
import type { Site } from '../sites/site';
import { townsNamed } from '../sites/towns';

/** Gives a location as it is stored: the town under its own spelling, in the region that it lies in. */
export async function resolveLocation(
  site: Site,
  given: Location | undefined,
): Promise<Location | undefined> {
  if (!given) return undefined;
  const { country, region, city } = given;
  if (!site.settings.countries.includes(country))
    throw invalidFields({ country: { fault: 'country_not_served' } });
  if (region !== null && !findRegion(country, region))
    throw invalidFields({ region: { fault: 'region_unknown' } });
  if (!city?.trim()) return { country, region, city: null };

  const named = await townsNamed(country, city);
  const inRegion = named.filter((town) => town.region === region);
  const candidates = inRegion.length > 0 ? inRegion : named;
  const town = candidates.length === 1 ? candidates[0] : inRegion.find(({ name }) => name === city);
  if (!town) throw invalidFields({ city: { fault: named.length > 0 ? 'town_ambiguous' : 'town_unknown' } });
  return { country, region: town.region, city: town.name };
}
