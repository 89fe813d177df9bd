import { LANGUAGES } from '@kindling/shared/rules';
import { z } from 'zod';
import { isPhoneNumber } from '../support';
import * as input from './readers';

export function labelled(labels: Record<string, string>): input.Options {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

export function inWords(names: readonly string[]): input.Options {
  const wordsOf = (name: string): string => name.replace('countryregion', 'region').replaceAll('_', ' ');
  return names.map((value) => ({
    value,
    label: wordsOf(value).replace(/^./, (first) => first.toUpperCase()),
  }));
}

const languageNames = new Intl.DisplayNames('en', { type: 'language' });
export const LANGUAGE: input.Input = input.choice([
  { value: '', label: "The visitor's own" },
  ...LANGUAGES.map((value) => ({ value, label: languageNames.of(value) ?? value })),
]);
export const NICHE: input.Input = input.choice(
  ['None', 'she', 'bdsm', 'bbw', 'gilf', 'milf', 'gay'].map((label, index) => ({ value: index + 1, label })),
);
export const SIGNUPS: input.Input = input.choice(
  labelled({
    all: 'Everyone',
    with_trafficsource: 'Those sent by a known affiliate network',
    invite_only: 'Those with an invite code',
  }),
);
export const NAME: input.Input = input.text(
  40,
  (name) => /[\p{L}\p{N}]/u.test(name),
  'Give the site a name.',
);
export const EMAIL: input.Input = input.text(
  254,
  (to) => !to || z.email().safeParse(to).success,
  'Give an e-mail address.',
);
export const PHONE: input.Input = input.text(
  40,
  (phone) => !phone || isPhoneNumber(phone),
  'Give a number such as +31 20 123 4567.',
);
export const CDN: input.Input = input.text(
  200,
  (prefix) => prefix === '/media/' || /^https:\/\/[a-z0-9.-]+(:\d{1,4})?\/([\w.-]+\/)*$/i.test(prefix),
  'Give /media/, or an address that ends in a slash, such as https://cdn.example.com/media/.',
);
export const COST: input.Input = input.whole(1, 1000);
