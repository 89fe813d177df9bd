import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ROOT } from '../workspace.js';

/** @typedef {import('jest').Config} Config */

/** These ship only as ES modules, so they are compiled as our own source is. */
const ESM_ONLY = [
  'react-intl',
  'intl-messageformat',
  '@formatjs',
  '@dicebear',
  'web-push',
  'https-proxy-agent',
  'agent-base',
  'proxy-agent-negotiate',
];

/**
 * For a package whose code runs in Node.
 * @param {string} configUrl The `import.meta.url` of the package's `jest.config.js`.
 * @param {Config} [more]
 * @returns {Config}
 */
export function nodePreset(configUrl, more) {
  const rootDir = fileURLToPath(new URL('.', configUrl));
  const jsc = {
    parser: { syntax: 'typescript', tsx: true },
    target: 'es2022',
    transform: { react: { runtime: 'automatic' } },
  };
  return {
    rootDir,
    displayName: basename(rootDir),
    testMatch: ['<rootDir>/**/*.test.{ts,tsx,js}'],
    testPathIgnorePatterns: ['/node_modules/', '<rootDir>/remote-template/'],
    modulePathIgnorePatterns: ['<rootDir>/dist/', '<rootDir>/remote-template/'],
    transform: { '\\.[jt]sx?$': ['@swc/jest', { jsc }] },
    transformIgnorePatterns: [`/node_modules/(?!(${ESM_ONLY.join('|')})/)`],
    setupFilesAfterEnv: [join(ROOT, 'tooling/jest/patience.cjs')],
    // Looking up a global is slow in Jest's sandbox, so each module is handed the busiest ones.
    sandboxInjectedGlobals: [
      'Object',
      'Array',
      'Math',
      'Number',
      'String',
      'Symbol',
      'Uint8Array',
      'ArrayBuffer',
      'Reflect',
      'JSON',
    ],
    ...more,
  };
}

/**
 * For the shell, a remote or `shared`: a DOM, Testing Library's matchers, and the package's English messages.
 * @param {string} configUrl The `import.meta.url` of the package's `jest.config.js`.
 * @returns {Config}
 */
export function browserPreset(configUrl) {
  const base = nodePreset(configUrl);
  const folders = [join(ROOT, 'shared'), String(base.rootDir)];
  return {
    ...base,
    testEnvironment: 'jsdom',
    globals: { MESSAGE_FILES: folders.map((folder) => join(folder, 'lang/en.json')) },
    moduleNameMapper: { '\\.(svg|webp|png|mp4|webm)$': join(ROOT, 'tooling/jest/asset.cjs') },
    setupFilesAfterEnv: [...(base.setupFilesAfterEnv ?? []), join(ROOT, 'tooling/jest/browser.cjs')],
  };
}
