import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// This runs before anything is installed, so it may use only Node's own modules.

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** @returns {string[]} The folders of the packages that are released: the shell and the remotes. */
export function releasedPackages() {
  return readdirSync(ROOT).filter((name) => existsSync(join(ROOT, name, 'webpack.config.js')));
}

/** A step that failed after it had said why. */
export class StepFailed extends Error {}

/**
 * Runs a program, which may be one that a package installs, with its output on this terminal.
 * @param {string} program
 * @param {string[]} args
 * @param {{ cwd?: string, env?: Record<string, string>, progress?: boolean }} [options] `progress` sends its output
 *   to standard error, because scripts read the standard output of `npm pack`.
 * @returns {Promise<void>}
 */
export async function run(program, args, { cwd = ROOT, env, progress = false } = {}) {
  const PATH = [join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...env, PATH },
    stdio: ['inherit', progress ? 2 : 1, 2],
    shell: process.platform === 'win32',
  });
  const [code] = await once(child, 'exit');
  if (code !== 0) throw new StepFailed(`${program} failed.`);
}

/**
 * Announces a step and says how long it took.
 * @param {string} title
 * @param {() => Promise<unknown>} work
 * @returns {Promise<void>}
 */
export async function step(title, work) {
  const started = performance.now();
  console.error(`• ${title}…`);
  await work();
  console.error(`  ${title}: done in ${((performance.now() - started) / 1000).toFixed(1)} s`);
}

/**
 * Runs a script's work, and ends with one line if a step of it fails.
 * @param {() => Promise<unknown>} work
 * @returns {Promise<void>}
 */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof StepFailed)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
