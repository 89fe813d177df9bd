import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { run, step, StepFailed } from '../workspace.js';

/** The headless shell comes first, because it opens a page with less than half the work. */
const PROGRAMS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** @returns {string | undefined} The one in `CHROME_PATH`, else one on the PATH, else Playwright's own. */
export function findChromium() {
  const { CHROME_PATH, PATH = '' } = process.env;
  if (CHROME_PATH) {
    if (existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new StepFailed(`CHROME_PATH is ${CHROME_PATH}, which does not exist.`);
  }
  const onPath = PROGRAMS.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  // This file is loaded before Playwright is installed.
  const { chromium } = createRequire(import.meta.url)('@playwright/test');
  return [...onPath, chromium.executablePath()].find(existsSync);
}

/** @returns {Promise<void>} */
async function installThroughApt() {
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get', ['update', '-qq'], { env });
  const packages = ['chromium-headless-shell', 'fonts-liberation'];
  await run('apt-get', ['install', '-qq', '--no-install-recommends', ...packages], { env });
}

/** @returns {Promise<void>} */
export async function installChromiumIfMissing() {
  if (findChromium()) return;
  const hasApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  await step('Installing Chromium', async () => {
    try {
      await run('playwright', ['install', '--no-shell', 'chromium']);
    } catch {
      if (hasApt) return installThroughApt();
      throw new StepFailed('Chromium could not be downloaded. Install it, or set CHROME_PATH.');
    }
    if (hasApt) await run('playwright', ['install-deps', 'chromium']);
  });
}
