import { TRAIT_NAMES } from './traits';

/** What a site can leave out of its profiles. The name and the fictional label always show. */
export const PROFILE_FIELDS = [
  'age',
  'gender',
  'country',
  'region',
  'city',
  'about',
  'interests',
  ...TRAIT_NAMES,
] as const;

export type ProfileField = (typeof PROFILE_FIELDS)[number];

export const SEARCH_FIELDS = ['gender', 'country', 'countryregion', 'age'] as const;

export type SearchField = (typeof SEARCH_FIELDS)[number];

export const FICTIONAL_ICONS = ['masks', 'book', 'sparkle', 'star'] as const;

export type FictionalIcon = (typeof FICTIONAL_ICONS)[number];
