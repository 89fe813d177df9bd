import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { LANGUAGES } from '@kindling/shared/rules';

const FOLDER = join(__dirname, '../../pages');
const FILES = ['ban', 'cookies', 'faq', 'privacy', 'return-policy', 'service', 'terms'].map(
  (slug) => `${slug}.md`,
);

function argumentsIn(elements) {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const options = Object.entries<{ value: unknown }>(element.options ?? {});
    const choices = element.type === TYPE.select ? options.map(([choice]) => choice).sort() : [];
    return [[element.value, ...choices].join(' '), ...options.flatMap(([, { value }]) => argumentsIn(value))];
  });
}

/** What a translation must keep. */
function outlineOf(language, file) {
  const text = readFileSync(join(FOLDER, language, file), 'utf8');
  const all = (pattern) => text.match(pattern) ?? [];
  return {
    arguments: [...new Set(argumentsIn(parse(text, { ignoreTag: true })))].sort(),
    headings: all(/^#+ /gm),
    listItems: all(/^- /gm).length,
    links: all(/\]\(.*?\)/g).sort(),
    code: all(/`.*?`/g).sort(),
  };
}

describe.each(LANGUAGES)('the pages in %s', (language) => {
  test('are all there', () => {
    expect(readdirSync(join(FOLDER, language)).sort()).toEqual(FILES);
  });

  test.each(FILES)('keep the arguments, headings, lists and links of the English %s', (file) => {
    expect(outlineOf(language, file)).toEqual(outlineOf('en', file));
  });
});
