import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, step } from '../workspace.js';

const STAMP = join(ROOT, 'node_modules', '.kindling-lock');

/** @returns {string} */
function lockHash() {
  return createHash('sha256')
    .update(readFileSync(join(ROOT, 'package-lock.json')))
    .digest('hex');
}

/** @returns {void} */
export function markInstalled() {
  writeFileSync(STAMP, lockHash());
}

/** @returns {Promise<void>} */
export async function installIfChanged() {
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === lockHash()) return;
  // No dependency needs its install script, and the build that `prepare` would run comes next anyway.
  await step('Installing dependencies', () =>
    run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error']),
  );
  markInstalled();
}
