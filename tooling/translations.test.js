import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '@kindling/shared/rules';
import { IntlMessageFormat } from 'intl-messageformat';
import { faultsInCatalogue, faultsInMessage } from './translations.js';
import { releasedPackages, ROOT } from './workspace.js';

// The back office is in English.
const TRANSLATED = ['server', 'shared', ...releasedPackages().filter((name) => name !== 'mf-admin')];

const read = (name, language) =>
  JSON.parse(readFileSync(join(ROOT, name, 'lang', `${language}.json`), 'utf8'));

describe.each(LANGUAGES)('the messages in %s', (language) => {
  test.each(TRANSLATED)('of %s are complete and well-formed', (name) => {
    expect(faultsInCatalogue(language, read(name, language), read(name, 'en'))).toEqual([]);
  });
});

test('Polish credits take the one, few and many forms', () => {
  const format = new IntlMessageFormat(read('server', 'pl')['error.not_enough_credits'], 'pl');
  const words = [1, 2, 5, 12, 22].map(
    (cost) => new RegExp(`${cost}\\s(kredyt\\p{L}*)`, 'u').exec(format.format({ cost }))?.[1],
  );
  expect(words).toEqual(['kredyt', 'kredyty', 'kredytów', 'kredytów', 'kredyty']);
});

test.each([
  ['', 'is empty'],
  ['{count, plural, one {#', 'is malformed'],
  ['{number, plural, one {#} few {#} many {#} other {#}}', 'must take exactly: {count}'],
  ['{count, plural, one {#} many {#} other {#}}', 'lacks the plural form "few"'],
])('the translation "%s" %s', (text, fault) => {
  expect(faultsInMessage('pl', text, '{count, plural, one {# day} other {# days}}')).toEqual([fault]);
});

test('a catalogue may neither lack a message nor keep an old one', () => {
  expect(faultsInCatalogue('de', { old: 'Alt' }, { new: 'New' })).toEqual([
    'new is missing',
    'old is not in English',
  ]);
});
