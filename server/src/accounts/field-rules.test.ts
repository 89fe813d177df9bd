import { ageOn, latestBirthDate } from '@kindling/shared/rules';
import fc from 'fast-check';
import { DAY } from '../base/clock';
import { checkDateOfBirth, checkName, nameKeyOf, normaliseName } from './field-rules';

fc.configureGlobal({ seed: 20260615, numRuns: 500 });

const iso = (time) => new Date(time).toISOString().slice(0, 10);
const dayIn = (from, to) =>
  fc.integer({ min: Date.UTC(from, 0) / DAY, max: Date.UTC(to, 0) / DAY }).map((day) => iso(day * DAY));
const leapDay = fc.integer({ min: 476, max: 510 }).map((quarter) => `${quarter * 4}-02-29`);
const anyBirth = fc.oneof(dayIn(1900, 2040), leapDay);

/** `Date.UTC` turns 29 February of a common year into 1 March, as the rule does. */
function birthday(born, age, daysLater = 0) {
  const [year, month, day] = born.split('-').map(Number);
  return iso(Date.UTC(year + age, month - 1, day) + daysLater * DAY);
}

describe('age', () => {
  test('admits from the birthday of the minimum age, and not a day sooner', () => {
    fc.assert(
      fc.property(anyBirth, fc.integer({ min: 18, max: 60 }), (born, min) => {
        expect(checkDateOfBirth(born, birthday(born, min, -1), min)?.fault).toBe('too_young');
        expect(checkDateOfBirth(born, birthday(born, min), min)).toBeUndefined();
      }),
    );
  });

  test('is invalid before birth and from the 111th birthday', () => {
    fc.assert(
      fc.property(anyBirth, (born) => {
        expect(checkDateOfBirth(born, birthday(born, 0, -1), 18)?.fault).toBe('date_of_birth_invalid');
        expect(checkDateOfBirth(born, birthday(born, 111, -1), 18)).toBeUndefined();
        expect(checkDateOfBirth(born, birthday(born, 111), 18)?.fault).toBe('date_of_birth_invalid');
      }),
    );
  });

  test('has a latest date of birth, after which one is a year younger', () => {
    fc.assert(
      fc.property(fc.oneof(dayIn(2020, 2060), leapDay), fc.integer({ min: 18, max: 110 }), (today, age) => {
        const latest = latestBirthDate(today, age);
        expect([ageOn(today, latest), ageOn(today, birthday(latest, 0, 1))]).toEqual([age, age - 1]);
      }),
    );
  });
});

describe('names', () => {
  const LETTERS = ['a', 'Z', 'é', 'ß', 'Ł', 'ø', 'ж', 'Σ', 'ς', 'ع', '山', '한', '7', '👩‍👩‍👧', '🇳🇱'];
  const nameOf = (minLength, maxLength) =>
    fc.array(fc.constantFrom(...LETTERS), { minLength, maxLength, size: 'max' }).map((name) => name.join(''));
  const faultOf = (name, email = 'ann@example.com') => checkName(normaliseName(name), email)?.fault;

  test('are 2 to 30 visible characters in any script', () => {
    fc.assert(fc.property(nameOf(2, 30), (name) => faultOf(` ${name} `) === undefined));
    fc.assert(fc.property(fc.oneof(nameOf(0, 1), nameOf(31, 40)), (name) => faultOf(name) === 'name_length'));
  });

  test('are the same in any case, Unicode form or padding', () => {
    fc.assert(
      fc.property(nameOf(2, 30), (name) => {
        const forms = [name.toUpperCase(), name.toLowerCase(), name.normalize('NFD'), `\u200b ${name}\t`];
        for (const form of forms) expect(nameKeyOf(normaliseName(form))).toBe(nameKeyOf(name));
      }),
    );
  });

  test('hold no control character once tidied, and tidying twice changes nothing', () => {
    const awkward = fc.constantFrom(' ', '\n', '\u200b', '\u202e', '\u0007', '\u0301', 'e');
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: awkward })), (typed) => {
        const name = normaliseName(typed);
        expect(name).not.toMatch(/\p{Cc}/u);
        expect(normaliseName(name)).toBe(name);
      }),
    );
  });

  test('neither start with @ nor equal the address', () => {
    fc.assert(
      fc.property(nameOf(1, 10), fc.constantFrom('@', '＠', ' \u200b@'), (name, at) => {
        expect(faultOf(at + name)).toBe('name_at_sign');
        expect(faultOf(`${name}@B.NL`, `${name.toLowerCase()}@b.nl`)).toBe('name_is_email');
      }),
    );
  });
});
