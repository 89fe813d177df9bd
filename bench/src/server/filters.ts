import type { SearchFilters } from '@kindling/shared/contract';

export type Search = SearchFilters & { page?: number };

/** On a million profiles, a broad search meets over 10,000 of them, and a rare one under 2,500. */
export const SEARCHES = {
  broad: [
    {},
    { gender: 'female' },
    { gender: 'male', country: 'NL', page: 5 },
    { gender: 'female', country: 'NL', min_age: 25, max_age: 35 },
    { min_age: 30, max_age: 45 },
    { gender: 'male', country: 'NL', countryregion: 'ZH', min_age: 20, max_age: 40 },
  ],
  rare: [
    { country: 'AT' },
    { gender: 'female', country: 'DE', countryregion: 'HB' },
    { gender: 'female', min_age: 84 },
    { gender: 'female', country: 'NL', countryregion: 'ZH', min_age: 70, max_age: 72 },
    { gender: 'male', country: 'BE', min_age: 60, max_age: 60 },
    { country: 'NL', countryregion: 'ZE', min_age: 25, max_age: 35 },
  ],
  empty: [
    { country: 'DK' },
    { min_age: 100 },
    { gender: 'female', country: 'NL', min_age: 95 },
    { gender: 'male', country: 'NL', countryregion: 'ZH', min_age: 90, max_age: 99 },
    { country: 'AT', countryregion: '1' },
    { gender: 'female', country: 'DK', min_age: 25, max_age: 35 },
  ],
} satisfies Record<string, Search[]>;

export const ALL_SEARCHES: Search[] = Object.values(SEARCHES).flat();
