import { Linter } from 'eslint';
import { literals } from './literals.js';

function faultsIn(jsx) {
  const languageOptions = { parserOptions: { ecmaFeatures: { jsx: true } } };
  return new Linter()
    .verify(`(${jsx});`, { ...literals, languageOptions }, 'mf-chat/src/page.tsx')
    .map(({ message }) => message);
}

test.each([
  '<p>Hello</p>',
  `<p>{'Hello'}</p>`,
  '<p>{`Hello ${name}`}</p>',
  `<>{known ? name : 'Hello'}</>`,
  `<p>{'Hello' + name}</p>`,
  '<img alt="Hello" />',
  `<Field label={label ?? 'Hello'} />`,
])('%s is refused', (jsx) => {
  expect(faultsIn(jsx)).toEqual(['Members read "Hello": make it a message in lang/.']);
});

test.each([
  `<p title={t('chat.hello')}>{t('chat.hello')} · {count}</p>`,
  '<img alt="" className="portrait" />',
])('%s passes', (jsx) => {
  expect(faultsIn(jsx)).toEqual([]);
});
