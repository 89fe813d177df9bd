import { join } from 'node:path';
import { ROOT, run, step } from '../workspace.js';
import { buildAll } from './build.js';
import { installChromiumIfMissing } from './chromium.js';

/**
 * Builds the product and runs the tests in `e2e` on it.
 * @param {string[]} args For Playwright.
 * @returns {Promise<void>}
 */
export async function testProduct(args) {
  await buildAll();
  await installChromiumIfMissing();
  await step('Playwright', () => run('playwright', ['test', ...args], { cwd: join(ROOT, 'e2e') }));
}
