import type { Gender, SoughtGender } from '@kindling/shared/contract';
import { TRAITS, type Traits } from '@kindling/shared/rules';
import type { Dice } from '../dice';
import type { Face } from '../portraits/portrait';

const HAIR_COLORS: Record<Face['hair'], Traits['hair_color']> = {
  black: 'black',
  brown: 'brown',
  auburn: 'red',
  blond: 'blond',
  grey: 'grey',
  plum: 'other',
};

function sexualityOf(gender: Gender, lookingFor: SoughtGender): Traits['sexuality'] {
  if (lookingFor === 'everyone') return 'bi';
  if (lookingFor !== gender) return 'hetero';
  return gender === 'male' ? 'gay' : 'lesbian';
}

/** They fit the portrait and whom the person looks for. Not everyone fills in everything. */
export function chooseTraits(dice: Dice, face: Face, gender: Gender, lookingFor: SoughtGender): Traits {
  return {
    relationship_status: dice.oneIn(5) ? 'divorced' : 'single',
    sexuality: dice.oneIn(2) ? sexualityOf(gender, lookingFor) : null,
    body_type: dice.oneIn(5) ? null : dice.pick(TRAITS.body_type),
    hair_color: HAIR_COLORS[face.hair],
    eye_color: face.hair === 'black' ? 'brown' : dice.pick(TRAITS.eye_color),
    tattoos: dice.oneIn(4) ? null : dice.pick(TRAITS.tattoos),
  };
}
