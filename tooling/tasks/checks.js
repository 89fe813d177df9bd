import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, step } from '../workspace.js';

/**
 * @param {string} cwd
 * @param {string[]} [args]
 * @returns {Promise<void>}
 */
export function runJest(cwd, args = []) {
  const { TEST_RESULTS } = process.env;
  const report = TEST_RESULTS
    ? ['--json', `--outputFile=${join(TEST_RESULTS, `jest-${process.pid}.json`)}`]
    : [];
  // The embedded database loads parts of itself with import().
  return run('jest', [...report, ...args], {
    cwd,
    env: { NODE_OPTIONS: '--experimental-vm-modules --disable-warning=ExperimentalWarning' },
  });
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
