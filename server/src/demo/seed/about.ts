import type { Interest } from '@kindling/shared/rules';
import { inTurn, type Dice } from '../dice';

/** The three lists' lengths share no factor, so going round them gives nobody the same two sentences. */
export interface Phrases {
  openings: string[];
  pastimes: [Interest, string][];
  closings: string[];
}

export interface Introduction {
  about: string;
  interests: Interest[];
}

/** A text, and interests that include the one that it speaks of. */
export function introduce(phrases: Phrases, turn: number, dice: Dice): Introduction {
  const [interest, pastime] = inTurn(phrases.pastimes, turn);
  const others = Array.from({ length: dice.between(3, 5) }, () => dice.pick(phrases.pastimes)[0]);
  return {
    about: [inTurn(phrases.openings, turn), pastime, inTurn(phrases.closings, turn)].join(' '),
    interests: [...new Set([interest, ...others])],
  };
}
