/** The optional profile fields that are one choice from a list, in the order in which a profile shows them. */
export const TRAITS = {
  relationship_status: ['single', 'relationship', 'open', 'married', 'divorced', 'widowed'],
  sexuality: ['hetero', 'gay', 'lesbian', 'bi'],
  body_type: ['slim', 'athletic', 'average', 'curvy', 'large'],
  hair_color: ['black', 'brown', 'blond', 'red', 'grey', 'other', 'bald'],
  eye_color: ['brown', 'blue', 'green', 'grey', 'hazel'],
  tattoos: ['none', 'few', 'many'],
} as const;

export type Trait = keyof typeof TRAITS;
export type TraitValue<Name extends Trait = Trait> = (typeof TRAITS)[Name][number];
/** Null stands for a field that is not filled in. */
export type Traits = { [Name in Trait]: TraitValue<Name> | null };

export const TRAIT_NAMES = Object.keys(TRAITS) as Trait[];
