import { MINUTE } from '../../base/clock';
import { NETHERLANDS } from './countries';
import type { Sketch } from './people';

type Character = Omit<Sketch, 'country'>;

export const FREE_MEMBER: Character = {
  name: 'Sanne',
  gender: 'female',
  age: 32,
  kind: 'free',
  town: 'Amersfoort',
  photos: 2,
  about: 'I plan train timetables and am late for everything else. New here, and curious who writes back.',
  interests: ['biking', 'movies', 'coffee', 'animals'],
  face: { haircut: '58', hair: 'blond', skin: 'light', glasses: null },
  outfit: { body: '18', cloth: 'teal', ground: 'pink', pattern: 'halo' },
};

export const PREMIUM_MEMBER: Character = {
  name: 'Daan',
  gender: 'male',
  age: 38,
  kind: 'premium',
  town: 'Utrecht',
  about:
    'I design gardens and cook things that take all afternoon. Looking for someone to taste the sauce and be honest.',
  interests: ['cooking', 'hiking', 'music', 'reading'],
  face: { haircut: '13', hair: 'brown', skin: 'light', glasses: null, beard: '02' },
  outfit: { body: '09', cloth: 'coral', ground: 'gold', pattern: 'halo' },
};

const OTHERS: Character[] = [
  {
    name: 'Elena',
    gender: 'female',
    age: 34,
    kind: 'premium',
    town: 'Utrecht',
    about:
      'I bind books for a living and judge them by their covers. Saturdays are for the market, where I buy one sensible thing and four cheeses.',
    interests: ['foodie', 'biking', 'art', 'coffee'],
    face: { haircut: '28', hair: 'auburn', skin: 'fair', glasses: null },
    outfit: { body: '17', cloth: 'coral', ground: 'teal', pattern: 'halo' },
  },
  {
    name: 'Noor',
    gender: 'female',
    age: 31,
    kind: 'fictional',
    about:
      'A collector of terrible puns and good soup recipes. Tell me about your day, and I will find the joke in it.',
    interests: ['coffee', 'cooking', 'movies'],
    face: { haircut: '36', hair: 'black', skin: 'olive', glasses: null },
    outfit: { body: '13', cloth: 'teal', ground: 'gold', pattern: 'arch' },
  },
  {
    name: 'Marco',
    gender: 'male',
    age: 41,
    kind: 'free',
    town: 'Arnhem',
    about:
      'Music teacher. I make my grandmother’s gnocchi and take all the credit. Looking for someone who sings along, in any key.',
    interests: ['music', 'cooking', 'wine', 'travelling'],
    face: { haircut: '54', hair: 'black', skin: 'olive', glasses: '11', beard: '11' },
    outfit: { body: '16', cloth: 'violet', ground: 'coral', pattern: 'arch' },
  },
  {
    name: 'Sofie',
    gender: 'female',
    age: 42,
    kind: 'fictional',
    about:
      'I like a long story with a detour in it. Bring me your worst holiday and I will ask for every detail.',
    interests: ['reading', 'theater', 'tea'],
    face: { haircut: '23', hair: 'blond', skin: 'fair', glasses: '11' },
    outfit: { body: '09', cloth: 'coral', ground: 'violet', pattern: 'halo' },
  },
  {
    name: 'Idris',
    gender: 'male',
    age: 36,
    kind: 'premium',
    town: 'Tilburg',
    about:
      'I build bridges, the kind with traffic on them. On Sundays I coach under-tens, who have taught me to lose with style.',
    interests: ['sports', 'photography', 'coffee', 'dancing'],
    face: { haircut: '22', hair: 'black', skin: 'deep', glasses: null, beard: '12' },
    outfit: { body: '09', cloth: 'gold', ground: 'teal', pattern: 'bubbles' },
  },
  {
    name: 'Maya',
    gender: 'female',
    age: 38,
    kind: 'premium',
    town: 'Amsterdam',
    about:
      'I make radio and own more records than shelves. Name a song you love and I will tell you who played bass.',
    interests: ['music', 'dancing', 'sushi', 'travelling'],
    face: { haircut: '20', hair: 'black', skin: 'deep', glasses: null },
    outfit: { body: '16', cloth: 'gold', ground: 'coral', pattern: 'bubbles' },
  },
  {
    name: 'Henrik',
    gender: 'male',
    age: 52,
    kind: 'free',
    town: 'Zwolle',
    about: 'I have been about to finish a wooden boat for six years. Good at silences, better at pancakes.',
    interests: ['outdoors', 'reading', 'bbq'],
    face: { haircut: '27', hair: 'grey', skin: 'fair', glasses: '08', beard: '02' },
    outfit: { body: '09', cloth: 'amber', ground: 'blue', pattern: 'arch' },
  },
  {
    name: 'Lotte',
    gender: 'female',
    age: 40,
    kind: 'fictional',
    about:
      'Happy to talk about seedlings, hens and whatever is keeping you up. I have a theory about everything.',
    interests: ['gardening', 'tea', 'animals'],
    face: { haircut: '57', hair: 'brown', skin: 'fair', glasses: null },
    outfit: { body: '13', cloth: 'coral', ground: 'green', pattern: 'arch' },
  },
  {
    name: 'Amara',
    gender: 'female',
    age: 35,
    kind: 'free',
    town: 'Almere',
    about: 'Lawyer, but I argue only on weekdays. I run slowly, read quickly and never skip dessert.',
    interests: ['reading', 'gym', 'fashion', 'politics'],
    face: { haircut: '48', hair: 'black', skin: 'deep', glasses: '11' },
    outfit: { body: '13', cloth: 'violet', ground: 'gold', pattern: 'bubbles' },
  },
  {
    name: 'Karin',
    gender: 'female',
    age: 51,
    kind: 'free',
    town: 'Delft',
    about:
      'Potter. Every cup I own is one that was too wonky to sell. I would like someone to walk with who also stops to look.',
    interests: ['art', 'theater', 'hiking', 'wine'],
    face: { haircut: '02', hair: 'grey', skin: 'light', glasses: '08' },
    outfit: { body: '13', cloth: 'teal', ground: 'pink', pattern: 'bubbles' },
  },
  {
    name: 'Priya',
    gender: 'female',
    age: 33,
    kind: 'free',
    town: 'Leiden',
    about: 'I study moss, and yes, that is a job. Walks with me are short in distance and long in time.',
    interests: ['hiking', 'outdoors', 'vegetarian', 'photography'],
    face: { haircut: '41', hair: 'black', skin: 'tan', glasses: null },
    outfit: { body: '07', cloth: 'rose', ground: 'blue', pattern: 'halo' },
  },
  {
    name: 'Inès',
    gender: 'female',
    age: 37,
    kind: 'free',
    town: 'Maastricht',
    about: 'Bookseller. Tell me the last three that you liked and I will ruin your weekend with a fourth.',
    interests: ['reading', 'movies', 'tea'],
    face: { haircut: '39', hair: 'brown', skin: 'light', glasses: null },
    outfit: { body: '09', cloth: 'lilac', ground: 'orange', pattern: 'halo' },
  },
  {
    name: 'Clara',
    gender: 'female',
    age: 44,
    kind: 'free',
    town: 'Haarlem',
    about:
      'I import wine from growers who never answer e-mail. I swim in the sea all winter and am unbearable about it.',
    interests: ['wine', 'cooking', 'beach'],
    face: { haircut: '37', hair: 'brown', skin: 'olive', glasses: '11' },
    outfit: { body: '09', cloth: 'coral', ground: 'teal', pattern: 'halo' },
  },
];

/** The members that are written by hand. They were active last, so a first search opens with them. */
export const CAST: Sketch[] = [...OTHERS, PREMIUM_MEMBER, FREE_MEMBER].map((character, turn) => ({
  country: NETHERLANDS,
  lookingFor: character.gender === 'male' ? 'female' : 'male',
  publicPages: true,
  idle: (turn + 1) * 6 * MINUTE,
  ...character,
}));
