import type { Traits } from '@kindling/shared/rules';
import type { ProfileRow } from './tables';

type TraitColumns = Pick<
  ProfileRow,
  'relationshipStatus' | 'sexuality' | 'bodyType' | 'hairColor' | 'eyeColor' | 'tattoos'
>;

export function traitsOf(profile: TraitColumns): Traits {
  return {
    relationship_status: profile.relationshipStatus,
    sexuality: profile.sexuality,
    body_type: profile.bodyType,
    hair_color: profile.hairColor,
    eye_color: profile.eyeColor,
    tattoos: profile.tattoos,
  };
}

export function traitColumns(traits: Traits): TraitColumns {
  return {
    relationshipStatus: traits.relationship_status,
    sexuality: traits.sexuality,
    bodyType: traits.body_type,
    hairColor: traits.hair_color,
    eyeColor: traits.eye_color,
    tattoos: traits.tattoos,
  };
}
