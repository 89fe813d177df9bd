import type { OwnProfile } from '@kindling/shared/contract';
import type { ProfileRow } from '../members/tables';
import { traitsOf } from '../members/traits';

export function presentOwnProfile(profile: ProfileRow): OwnProfile {
  return {
    name: profile.name,
    date_of_birth: profile.dateOfBirth,
    gender: profile.gender,
    looking_for: profile.lookingFor,
    min_age: profile.soughtMinAge,
    max_age: profile.soughtMaxAge,
    location: { country: profile.country, region: profile.region, city: profile.city },
    about: profile.about,
    interests: profile.interests,
    ...traitsOf(profile),
    sensitive_consent: profile.sensitiveConsentAt !== null,
  };
}
