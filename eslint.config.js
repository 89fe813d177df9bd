import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { boundaries } from './tooling/lint/boundaries.js';
import { literals } from './tooling/lint/literals.js';

const TESTS = ['**/*.test.{ts,tsx,js}', 'e2e/**'];

export default defineConfig(
  globalIgnores(['**/dist/', '**/.*/', '**/test-results/', 'tooling/remote-template/']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.jest } },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: 'error',
      // Libraries' types declare these, though Node 20 lacks them.
      'no-restricted-properties': [
        'error',
        { object: 'Map', property: 'groupBy' },
        { object: 'Object', property: 'groupBy' },
        { object: 'Promise', property: 'withResolvers' },
        { object: 'Array', property: 'fromAsync' },
      ],
    },
  },
  {
    files: ['*/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [typescript.configs.strictTypeChecked],
    // One program, that of the folder being checked. One for each package would not fit in Node's heap.
    languageOptions: { parserOptions: { project: 'tsconfig.json', tsconfigRootDir: process.cwd() } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['{shared,shell,mf-*}/src/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['**/*.cjs'],
    languageOptions: { globals: globals.browser },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    // Playwright reads what a fixture needs from its first parameter, which must be a pattern.
    files: ['e2e/**'],
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
  boundaries,
  literals,
);
