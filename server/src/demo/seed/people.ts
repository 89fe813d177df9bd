import type { Gender, SoughtGender } from '@kindling/shared/contract';
import { FREE_PHOTOS, type Traits } from '@kindling/shared/rules';
import { DAY, HOUR, MINUTE } from '../../base/clock';
import { Dice } from '../dice';
import { chooseFace, choosePortraits, type Face, type Outfit, type Portrait } from '../portraits/portrait';
import { introduce, type Introduction, type Phrases } from './about';
import type { Country } from './countries';
import { chooseTraits } from './traits';

const AGES = { min: 21, max: 68 };
const MOST_PHOTOS = 5;

export interface Person extends Introduction {
  name: string;
  kind: 'free' | 'premium' | 'fictional';
  gender: Gender;
  lookingFor: SoughtGender;
  age: number;
  country: Country;
  /** Fictional profiles have none. */
  town: string | null;
  traits: Traits;
  publicPages: boolean;
  /** How long ago they were last active. */
  idle: number;
  portraits: Portrait[];
}

/** What is settled about a person. Chance decides the rest. */
export interface Sketch extends Partial<Omit<Person, 'portraits'>> {
  name: string;
  gender: Gender;
  country: Country;
  photos?: number;
  face?: Partial<Face>;
  /** That of the main photo. */
  outfit?: Outfit;
}

export function sketchesOf(country: Country): Sketch[] {
  const sketch = (names: string, gender: Gender): Sketch[] =>
    names.split(/\s+/).map((name) => ({ name, gender, country }));
  return [...sketch(country.women, 'female'), ...sketch(country.men, 'male')];
}

function kindAt(turn: number): Person['kind'] {
  if (turn % 8 === 3) return 'fictional';
  return turn % 7 === 5 ? 'premium' : 'free';
}

function chooseSought(dice: Dice, gender: Gender): SoughtGender {
  if (dice.oneIn(8)) return 'everyone';
  if (dice.oneIn(12)) return gender;
  return gender === 'male' ? 'female' : 'male';
}

function countPhotos(dice: Dice, kind: Person['kind']): number {
  if (kind !== 'free') return dice.between(FREE_PHOTOS, MOST_PHOTOS);
  return dice.oneIn(6) ? dice.between(1, FREE_PHOTOS - 1) : FREE_PHOTOS;
}

/** The same sketches always give the same people. */
export function imaginePeople(sketches: Sketch[], phrases: Phrases): Person[] {
  return sketches.map(({ photos, face, outfit, ...sketch }, turn) => {
    const dice = new Dice(sketch.name);
    // The lower of two throws makes the oldest rarer.
    const age =
      sketch.age ?? Math.min(dice.between(AGES.min, AGES.max), dice.between(AGES.min + 8, AGES.max + 12));
    const kind = sketch.kind ?? kindAt(turn);
    const wholeFace = { ...chooseFace(dice, sketch.gender, age), ...face };
    const introduction = introduce(phrases, turn, dice);
    const sought = chooseSought(dice, sketch.gender);
    return {
      ...introduction,
      kind,
      age,
      lookingFor: sought,
      traits: chooseTraits(
        new Dice(`${sketch.name} traits`),
        wholeFace,
        sketch.gender,
        sketch.lookingFor ?? sought,
      ),
      town: kind === 'fictional' ? null : dice.pick(Object.keys(sketch.country.towns)),
      publicPages: turn % 6 !== 0,
      idle: dice.between((2 * HOUR) / MINUTE, (14 * DAY) / MINUTE) * MINUTE,
      portraits: choosePortraits(dice, wholeFace, photos ?? countPhotos(dice, kind), outfit),
      ...sketch,
    };
  });
}
