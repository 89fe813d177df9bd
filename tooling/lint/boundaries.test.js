import { join } from 'node:path';
import { Linter } from 'eslint';
import typescript from 'typescript-eslint';
import { ROOT } from '../workspace.js';
import { boundaries } from './boundaries.js';

function objections(file, code) {
  const config = [{ languageOptions: { parser: typescript.parser } }, boundaries];
  return new Linter({ cwd: ROOT }).verify(code, config, join(ROOT, file)).map(({ message }) => message);
}

const REMOTE = 'mf-chat/src/chats/page.tsx';
const SHELL = 'shell/src/app.tsx';
const SHARED = 'shared/src/ui/button.tsx';
const SERVER = 'server/src/chat/send.ts';
const CLI = 'cli/src/start.ts';

test.each([
  [REMOTE, '@kindling/mf-likes', 'only @kindling/shared'],
  [REMOTE, '@kindling/shell', 'only @kindling/shared'],
  [REMOTE, '@kindling/server', 'only @kindling/shared'],
  [REMOTE, '../../../mf-likes/src/app', 'by its name'],
  [REMOTE, '../../../shared/src/session', 'by its name'],
  [REMOTE, '@kindling/shared/contract', 'import type'],
  [REMOTE, 'axios', '@kindling/shared/http'],
  [REMOTE, 'react-intl', '@kindling/shared/i18n'],
  [REMOTE, 'react-router', '@kindling/shared/router'],
  [SHELL, '@kindling/mf-chat', 'only @kindling/shared'],
  [SHARED, '@kindling/shell', 'only @kindling/shared'],
  [SHARED, '@kindling/mf-chat', 'only @kindling/shared'],
  [SHARED, '@kindling/server', 'only @kindling/shared'],
  [SHARED, '../session/session', 'second copy'],
  ['shared/src/rules/age.ts', '@kindling/shared/session', 'only contract, rules, manifest'],
  [SERVER, '@kindling/shared/session', 'only contract, rules, manifest'],
  [SERVER, '@kindling/mf-landers', 'only @kindling/shared'],
  [SERVER, '@kindling/cli', 'only @kindling/shared'],
  [SERVER, '../demo/seed', 'the demo'],
  [CLI, '@kindling/shared/ui', 'only contract, rules, manifest'],
])('%s may not import %s', (file, specifier, advice) => {
  expect(objections(file, `import { a } from '${specifier}';`)).toEqual([expect.stringContaining(advice)]);
});

test.each([
  [REMOTE, '@kindling/shared/session'],
  [REMOTE, '../manifest'],
  [REMOTE, 'react'],
  [SHELL, '@kindling/shared/ui'],
  [SHARED, '../rules'],
  [SHARED, '../../lang/en.json'],
  [SHARED, 'react-intl'],
  [SERVER, '@kindling/shared/contract'],
  ['server/src/demo/seed/play.ts', '../../chat/send'],
  [CLI, '@kindling/server/demo'],
])('%s may import %s', (file, specifier) => {
  expect(objections(file, `import { a } from '${specifier}';`)).toEqual([]);
});

test('a remote may take types from the contract', () => {
  expect(objections(REMOTE, `import type { User } from '@kindling/shared/contract';`)).toEqual([]);
});

test.each([
  `void import('@kindling/mf-likes');`,
  `export * from '@kindling/mf-likes';`,
  `export { a } from '@kindling/mf-likes';`,
  `import type { A } from '@kindling/mf-likes';`,
])('%s is an arrow too', (code) => {
  expect(objections(REMOTE, code)).toEqual([expect.stringContaining('only @kindling/shared')]);
});
