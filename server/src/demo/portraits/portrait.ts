import type { Gender } from '@kindling/shared/contract';
import { inTurn, type Dice } from '../dice';

// The numbers are variants of DiceBear's Notionists. Those left out do not read as friendly adults.
const HAIRCUTS = {
  female: ['02', '20', '23', '28', '36', '37', '39', '41', '48', '57', '58'],
  male: ['13', '22', '27', '54'],
} as const;
const BODIES = ['07', '09', '13', '16', '17', '18'] as const;
const LIPS = ['03', '23'] as const;
const BROWS = ['01', '04', '05', '07', '12'] as const;
const NOSES = ['04', '06', '07', '10', '13', '16', '20'] as const;
const GLASSES = ['03', '08', '11'] as const;
const BEARDS = ['02', '11', '12'] as const;

export const SKIN = {
  fair: '#FFE0C7',
  light: '#F6C9A4',
  olive: '#E5A97D',
  tan: '#C98A5C',
  deep: '#A86B45',
} as const;

export const HAIR = {
  black: '#24102F',
  brown: '#53291B',
  auburn: '#8F3418',
  blond: '#A9691F',
  grey: '#6F6879',
  plum: '#4A1942',
} as const;

export const CLOTH = {
  coral: '#FF8F7A',
  teal: '#1FB5AE',
  gold: '#FFC531',
  lilac: '#8E5BD6',
  rose: '#F2637E',
  violet: '#6E3FB8',
  amber: '#F59E1B',
} as const;

/** Each with the clothes that stand out against it. */
export const GROUNDS = {
  gold: { from: '#FFD45E', to: '#F59E1B', clothes: ['coral', 'teal', 'lilac', 'rose', 'violet'] },
  coral: { from: '#FF9E7D', to: '#E8506B', clothes: ['teal', 'gold', 'lilac', 'violet'] },
  teal: { from: '#5FE0D2', to: '#12989C', clothes: ['coral', 'gold', 'rose', 'violet', 'amber'] },
  violet: { from: '#B892F0', to: '#6E3FB8', clothes: ['coral', 'teal', 'gold', 'rose', 'amber'] },
  pink: { from: '#FFB3C7', to: '#DB5C9A', clothes: ['teal', 'gold', 'violet', 'amber'] },
  blue: { from: '#93C9FF', to: '#4F74DB', clothes: ['coral', 'gold', 'rose', 'amber'] },
  orange: { from: '#FFB566', to: '#E4622B', clothes: ['teal', 'lilac', 'violet'] },
  green: { from: '#A8E3A0', to: '#2E9E7A', clothes: ['coral', 'gold', 'lilac', 'rose', 'violet'] },
} as const;

const PATTERNS = ['halo', 'arch', 'bubbles'] as const;
const GREY_FROM_AGE = 52;

/** What stays the same in all of a member's photos. */
export interface Face {
  haircut: (typeof HAIRCUTS)[Gender][number];
  hair: keyof typeof HAIR;
  skin: keyof typeof SKIN;
  lips: (typeof LIPS)[number];
  brows: (typeof BROWS)[number];
  nose: (typeof NOSES)[number];
  glasses: (typeof GLASSES)[number] | null;
  beard: (typeof BEARDS)[number] | null;
}

export interface Outfit {
  body: (typeof BODIES)[number];
  cloth: keyof typeof CLOTH;
  ground: keyof typeof GROUNDS;
  pattern: (typeof PATTERNS)[number];
}

export interface Portrait extends Face, Outfit {
  crop: 'half' | 'close';
  mirrored: boolean;
}

export function chooseFace(dice: Dice, gender: Gender, age: number): Face {
  const skin = dice.pick(['fair', 'fair', 'light', 'light', 'olive', 'tan', 'deep'] as const);
  const lighterHair = skin === 'fair' || skin === 'light' ? (['auburn', 'blond', 'blond'] as const) : [];
  const dyed = gender === 'female' ? (['plum'] as const) : [];
  return {
    haircut: dice.pick(HAIRCUTS[gender]),
    hair: age >= GREY_FROM_AGE ? 'grey' : dice.pick(['black', 'brown', ...lighterHair, ...dyed] as const),
    skin,
    lips: dice.pick(LIPS),
    brows: dice.pick(BROWS),
    nose: dice.pick(NOSES),
    glasses: dice.oneIn(3) ? dice.pick(GLASSES) : null,
    beard: gender === 'male' ? dice.pick(BEARDS) : null,
  };
}

/** One face in as many outfits and places. `main` is that of the first, if it is not left to chance. */
export function choosePortraits(dice: Dice, face: Face, count: number, main?: Outfit): Portrait[] {
  const grounds = dice.shuffle(Object.keys(GROUNDS) as Portrait['ground'][]);
  const bodies = dice.shuffle(BODIES);
  const otherGrounds = grounds.filter((ground) => ground !== main?.ground);
  return Array.from({ length: count }, (_, position) => {
    const fixed = position === 0 ? main : undefined;
    const ground = fixed?.ground ?? inTurn(otherGrounds, position);
    return {
      ...face,
      body: inTurn(bodies, position),
      cloth: dice.pick(GROUNDS[ground].clothes),
      ground,
      pattern: dice.pick(PATTERNS),
      crop: position % 3 === 1 ? 'close' : 'half',
      mirrored: position % 2 === 1,
      ...fixed,
    };
  });
}
