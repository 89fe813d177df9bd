import type { SearchFilters } from '@kindling/shared/contract';
import { latestBirthDate, MAX_AGE, MIN_AGE } from '@kindling/shared/rules';
import { and, eq, gt, inArray, lte, not, type SQL } from 'drizzle-orm';
import type { Slots } from '../base/database';
import { requireValid, type FieldFault } from '../base/refusal';
import type { SiteServices } from '../http/context';
import { findRegion } from '../sites/regions';
import { todayOn } from '../sites/site';
import { profiles, type ProfileRow } from './tables';

function checkRegion({ country, countryregion }: SearchFilters): FieldFault | undefined {
  if (!countryregion) return undefined;
  if (!country) return { fault: 'region_needs_country' };
  return findRegion(country, countryregion) ? undefined : { fault: 'region_unknown' };
}

/** A member's preferences, as filters. */
export function soughtBy({ lookingFor, soughtMinAge, soughtMaxAge }: ProfileRow): SearchFilters {
  return { gender: lookingFor, min_age: soughtMinAge ?? undefined, max_age: soughtMaxAge ?? undefined };
}

/** Drops the filters that the site's search does not offer. */
export function offeredAmong({ site }: SiteServices, filters: SearchFilters): SearchFilters {
  const { gender, country, countryregion, min_age, max_age } = filters;
  const offered = site.settings.search_fields;
  return {
    ...(offered.includes('gender') && { gender }),
    ...(offered.includes('country') && { country }),
    ...(offered.includes('countryregion') && { countryregion }),
    ...(offered.includes('age') && { min_age, max_age }),
  };
}

/** Refuses filters that no one could ever meet. */
export function requirePossible({ site }: SiteServices, filters: SearchFilters): void {
  const { country, min_age = MIN_AGE, max_age = MAX_AGE } = filters;
  requireValid({
    country:
      country && !site.settings.countries.includes(country) ? { fault: 'country_not_served' } : undefined,
    countryregion: checkRegion(filters),
    max_age: max_age < min_age ? { fault: 'age_range' } : undefined,
  });
}

/** Filters in the terms of the table. */
export interface Bounds {
  women: boolean;
  men: boolean;
  country: string | undefined;
  region: string | undefined;
  bornBy: string | undefined;
  bornAfter: string | undefined;
}

export function boundsOf(ctx: SiteServices, filters: SearchFilters): Bounds {
  const { gender, country, countryregion, min_age, max_age } = filters;
  const today = todayOn(ctx);
  return {
    women: gender !== 'male',
    men: gender !== 'female',
    country,
    region: countryregion === '' ? undefined : countryregion,
    bornBy: min_age ? latestBirthDate(today, min_age) : undefined,
    bornAfter: max_age ? latestBirthDate(today, max_age + 1) : undefined,
  };
}

export function within(bounds: Bounds | Slots<Bounds>): SQL | undefined {
  const { women, men, country, region, bornBy, bornAfter } = bounds;
  return and(
    // Naming both genders lets an index reach the columns behind that one.
    inArray(profiles.gender, women && men ? ['female', 'male'] : [women ? 'female' : 'male']),
    country ? eq(profiles.country, country) : undefined,
    // A fictional profile lives nowhere, so finding it in a region would be a false claim.
    region ? and(eq(profiles.region, region), not(profiles.fictional)) : undefined,
    bornBy ? lte(profiles.dateOfBirth, bornBy) : undefined,
    bornAfter ? gt(profiles.dateOfBirth, bornAfter) : undefined,
  );
}

export function meeting(ctx: SiteServices, filters: SearchFilters): SQL | undefined {
  return within(boundsOf(ctx, filters));
}
