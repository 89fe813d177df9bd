import type { SearchFilters, SoughtGender } from '@kindling/shared/contract';
import type { Translate } from '@kindling/shared/i18n';
import type { SearchField } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';

export const FILTER_NAMES = ['gender', 'country', 'countryregion', 'min_age', 'max_age'] as const;
export const GENDERS: readonly SoughtGender[] = ['everyone', 'female', 'male'];

/** Where the age slider ends. A thumb that rests there sets no upper limit. */
export const SLIDER_END = 80;

export function isOffered(field: SearchField): boolean {
  return session.site.settings.search_fields.includes(field);
}

/** The filters of an address exactly as they stand there, for the server to judge. */
export function filtersIn(search: string): SearchFilters {
  const query = new URLSearchParams(search);
  return Object.fromEntries(FILTER_NAMES.map((name) => [name, query.get(name) ?? undefined]));
}

/** Leaves out what the form cannot show, so that a faulty address is mended by searching again. */
export function possibleFilters(filters: SearchFilters): SearchFilters {
  const { countries, min_age: youngest } = session.site.settings;
  const country = countries.find((code) => code === filters.country);
  const min = Number(filters.min_age) > youngest ? Number(filters.min_age) : undefined;
  return {
    gender: GENDERS.find((gender) => gender === filters.gender),
    country,
    countryregion: country && filters.countryregion,
    min_age: min,
    max_age: Number(filters.max_age) >= (min ?? youngest) ? Number(filters.max_age) : undefined,
  };
}

export function describeAges(t: Translate, { min_age, max_age }: SearchFilters): string {
  const min = min_age ?? session.site.settings.min_age;
  return max_age ? t('members.filters.ages', { min, max: max_age }) : t('members.filters.ages_from', { min });
}
