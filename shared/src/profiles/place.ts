import type { IntlShape } from '@kindling/shared/i18n';
import type { ProfileSummary } from '../contract';

export function countryName(intl: IntlShape, country: string): string {
  return intl.formatDisplayName(country, { type: 'region' }) ?? country;
}

/** A member's town, or else their country; empty if the site hides both. A fictional profile lives nowhere. */
export function placeOf(intl: IntlShape, profile: ProfileSummary): string {
  if (profile.fictional) return intl.formatMessage({ id: 'shared.fictional.place' });
  return profile.city ?? (profile.country ? countryName(intl, profile.country) : '');
}
