import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {import('jest').Config} Config */

/** These ship only as ES modules, so they are compiled as our own source is. */
const ESM_ONLY = ['react-intl', 'intl-messageformat', '@formatjs', '@dicebear'];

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
    setupFilesAfterEnv: [fileURLToPath(new URL('patience.cjs', import.meta.url))],
    ...more,
  };
}
