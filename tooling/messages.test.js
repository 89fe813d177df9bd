import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileMessages, readMessages, usedIn } from './messages.js';
import { filesBelow } from './release/files.js';
import { releasedPackages, ROOT } from './workspace.js';

const IN_BROWSER = ['shared', ...releasedPackages()];

const englishOf = (name) => readMessages(join(ROOT, name), 'en');

function sourceOf(name) {
  const folder = join(ROOT, name, 'src');
  const files = filesBelow(folder).filter((path) => /(?<!\.test)\.tsx?$/.test(path));
  return files.map((path) => readFileSync(join(folder, path), 'utf8')).join('\n');
}

describe.each([...IN_BROWSER, 'server'])('the messages of %s', (name) => {
  const messages = englishOf(name);
  const ids = Object.keys(messages);

  test('are well-formed', () => {
    expect(() => compileMessages(messages)).not.toThrow();
  });

  test('are sorted', () => {
    expect(ids).toEqual(ids.toSorted());
  });

  test('are all used', () => {
    // Any package may show those of `shared`.
    const code = (name === 'shared' ? IN_BROWSER : [name]).map(sourceOf).join('\n');
    expect(Object.keys(usedIn(messages, code))).toEqual(ids);
  });
});

// These catalogues are merged in the browser, where two equal ids would overwrite each other.
test.each(IN_BROWSER)('the ids of %s start with its name', (name) => {
  const prefix = `${name.replace('mf-', '')}.`;
  expect(Object.keys(englishOf(name)).filter((id) => !id.startsWith(prefix))).toEqual([]);
});

test('the server gives each error code and field fault that it has a message for', () => {
  const code = sourceOf('server');
  const names = Object.keys(englishOf('server')).flatMap(
    (id) => /^(?:error|field)\.(.+)/.exec(id)?.[1] ?? [],
  );
  expect(names).toContain('not_found');
  expect(names.filter((name) => !new RegExp(`['.]${name}'`).test(code))).toEqual([]);
});

test('a message is used if code names it, or a template that fits it', () => {
  const messages = { 'a.named': '1', 'a.name': '2', 'a.kind.one': '3', 'a.spare': '4' };
  expect(usedIn(messages, "t('a.named'); t(`a.kind.${kind}`);")).toEqual({
    'a.named': '1',
    'a.kind.one': '3',
  });
});

test('a malformed message is refused by its id', () => {
  expect(() => compileMessages({ 'a.count': '{count, plural, one {#' })).toThrow('a.count is malformed');
});
