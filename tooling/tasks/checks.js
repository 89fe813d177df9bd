import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ROOT, run, step } from '../workspace.js';
import { withPostgres } from './postgres.js';

/**
 * @param {string} cwd
 * @param {string[]} [args]
 * @returns {Promise<void>}
 */
export function runJest(cwd, args = []) {
  const { TEST_RESULTS, TEST_DATABASE_URL } = process.env;
  const report = TEST_RESULTS
    ? ['--json', `--outputFile=${join(TEST_RESULTS, `jest-${process.pid}.json`)}`]
    : [];
  const jest = (/** @type {string} */ url = '') =>
    run('jest', [...report, ...args], {
      cwd,
      // The embedded database loads parts of itself with import().
      env: {
        NODE_OPTIONS: '--experimental-vm-modules --disable-warning=ExperimentalWarning',
        TEST_DATABASE_URL: url,
      },
    });

  const testsServer = ['', 'server'].includes(relative(ROOT, cwd));
  if (!testsServer || TEST_DATABASE_URL === 'embedded') return jest();
  return TEST_DATABASE_URL ? jest(TEST_DATABASE_URL) : withPostgres(jest);
}

/**
 * Checks a package, or from the root all of them, without a browser.
 * @param {string} cwd
 * @returns {Promise<void>}
 */
export async function checkCode(cwd) {
  const ignored = ['.gitignore', '.prettierignore'].flatMap((file) => ['--ignore-path', join(ROOT, file)]);
  await step('Prettier', () => run('prettier', ['--check', '--log-level', 'warn', ...ignored, '.'], { cwd }));
  await step('TypeScript', () => run('tsc', ['--project', '.'], { cwd }));
  await step('ESLint', () => run('eslint', ['--max-warnings', '0', '.'], { cwd }));
  if (existsSync(join(cwd, 'jest.config.js'))) await step('Jest', () => runJest(cwd));
}
