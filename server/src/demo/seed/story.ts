import type { BuiltInGif, GiftName } from '@kindling/shared/rules';
import { DAY, HOUR, MINUTE } from '../../base/clock';
import { FREE_MEMBER, PREMIUM_MEMBER } from './cast';

/** Marks a line as the premium member's. */
export const OWN_LINE = '> ';

/** A GIF is the premium member's, and a gift is for him. */
export type Line = string | { gift: GiftName } | { gif: BuiltInGif };

export interface Script {
  partner: string;
  /** How long ago the last message was sent. */
  age: number;
  /** How many of the last messages the premium member has yet to read. */
  unread?: number;
  lines: Line[];
}

/** The premium member's conversations. What he spends on them leaves him a few messages' worth of credits. */
export const SCRIPTS: Script[] = [
  {
    partner: 'Elena',
    age: 6 * MINUTE,
    unread: 2,
    lines: [
      'A garden designer! Can you tell me why my basil keeps leaving me?',
      '> Too much love, usually. How often do you water it?',
      'Whenever I walk past.',
      '> I think we have found our suspect.',
      '> There is a stall at the market that sells a tougher kind. Next to your four cheeses.',
      'You read my profile. Dangerous.',
      { gift: 'coffee' },
      '> Twice. Shall we go and pick one out together?',
      'Only if you carry it home.',
      'Saturday market it is. Eleven?',
    ],
  },
  {
    partner: 'Maya',
    age: 36 * MINUTE,
    unread: 1,
    lines: [
      '> All right, a test. Who played bass on my favourite song?',
      'It would help a little to know the song.',
      '> Fair. I only know that it goes dum, da-dum, and my father played it in the car.',
      'That narrows it down to the seventies. Give me a day.',
      { gif: 'laugh' },
      'You have to hear this record',
    ],
  },
  {
    partner: 'Noor',
    age: 52 * MINUTE,
    lines: [
      '> Hello Noor. I was told there would be puns.',
      'There will, but I like to let them simmer.',
      '> Then we have something in common. I have had a pot on since noon.',
      'Since noon! What is in it?',
      '> Ragù. Three onions, and more patience than I have for people.',
      'So you are a man of many layers.',
      '> I walked straight into that one.',
      'No need to cry about it. What goes with the ragù?',
      '> Fresh pappardelle, if the dough behaves.',
      'And if it does not?',
      '> Then I call it rustic.',
      'Spoken like a professional. Tell me how it turns out.',
    ],
  },
  {
    partner: 'Priya',
    age: 2 * DAY + 3 * HOUR,
    lines: [
      '> I spend half my week removing moss from terraces. Can we still be friends?',
      'That depends on whether you say sorry to it.',
      '> From now on I will.',
      '> Where should I go to see it at its best?',
      'The old beech wood near Garderen, the morning after rain. Take the narrow path.',
      '> That trail looks amazing',
    ],
  },
  {
    partner: 'Sofie',
    age: 3 * DAY + 5 * HOUR,
    lines: [
      '> You asked for worst holidays. Mine involves a goat.',
      'The best ones do. Where were you?',
      '> On a campsite in the Ardennes, in a borrowed tent.',
      'Borrowed from whom? This matters.',
      '> My boss.',
      'Oh no. And the goat?',
      '> Moved in on the second day.',
      'Did you negotiate?',
      '> I slept in the car and sent my boss a postcard.',
      'Ha! Tell me the whole story.',
    ],
  },
  {
    partner: 'Karin',
    age: 4 * DAY + 2 * HOUR,
    lines: [
      'Do you ever need large pots? I have made one that will not go through the door.',
      '> Always. How large are we talking?',
      'It has its own echo. The exhibition opens in the morning.',
      '> Take the door off its hinges. It works for olive trees.',
      '> Good luck tomorrow',
    ],
  },
  {
    partner: 'Inès',
    age: 9 * DAY + 4 * HOUR,
    lines: [
      '> My last three were all about people walking very far. What is my fourth?',
      'Something in which everybody stays indoors. Do you have one for me, for a change?',
      '> Čapek’s The Gardener’s Year. Nearly a century old and still accurate.',
      '> Start with January, it is mostly complaining.',
      'Thanks for the book tip',
    ],
  },
  {
    partner: 'Clara',
    age: 12 * DAY + HOUR,
    lines: [
      '> Is it true that the sea feels warmer in December?',
      'No. We say that to recruit people.',
      '> Then I will hold the towels and make mussels afterwards.',
      'Now you are talking. I will bring a bottle.',
      '> Red or white?',
    ],
  },
];

export interface Liking {
  from: string;
  to: string;
  age: number;
  seen: boolean;
}

const premium = PREMIUM_MEMBER.name;
const free = FREE_MEMBER.name;

function like(from: string, to: string, age: number): Liking {
  return { from, to, age, seen: age > DAY };
}

function match(name: string, age: number): Liking[] {
  return [like(premium, name, age + HOUR), like(name, premium, age)];
}

/** No fictional profile likes anyone. */
export const LIKINGS: Liking[] = [
  ...match('Elena', 2 * DAY),
  ...match('Maya', 3 * DAY),
  ...match('Priya', 5 * DAY),
  ...match('Clara', 13 * DAY),
  ...match('Amara', 2 * DAY + 5 * HOUR),
  ...match('Femke', 15 * DAY),
  like('Anouk', premium, 20 * HOUR),
  like(free, premium, 3 * HOUR),
  like('Karin', premium, 5 * DAY),
  like('Marloes', premium, 16 * DAY),
  like(premium, 'Noor', 2 * DAY),
  like(premium, 'Inès', 10 * DAY),
  like('Idris', free, 2 * HOUR),
  like('Marco', free, 3 * DAY),
];
