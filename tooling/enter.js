import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildAll } from './tasks/build.js';
import { checkCode } from './tasks/checks.js';
import { installIfChanged } from './tasks/install.js';
import { testInstalled } from './tasks/installed.js';
import { testProduct } from './tasks/product.js';
import { main, ROOT, run } from './workspace.js';

// Behind `npm start`, `npm test` and the other scripts of the root. It runs on a fresh clone, so what
// needs a dependency is imported only after the install.

const [task = '', ...args] = process.argv.slice(2);

/**
 * The command runs in this process, so that signals reach it.
 * @param {string} command
 * @param {string[]} commandArgs
 * @returns {Promise<void>}
 */
async function runCommand(command, commandArgs) {
  process.argv = [process.execPath, command, ...commandArgs];
  await import(pathToFileURL(command).href);
}

/** @type {Record<string, () => Promise<void>>} */
const tasks = {
  build: buildAll,

  /** The command from source. Only `start` needs the shell and the remotes built. */
  async kindling() {
    if (args[0] === 'start') {
      await buildAll();
      return runCommand(join(ROOT, 'dist/kindling.js'), args);
    }
    await run('node', ['build.js'], { cwd: join(ROOT, 'cli') });
    await runCommand(join(ROOT, 'cli/dist/kindling.js'), args);
  },

  async start() {
    await buildAll();
    await runCommand(join(ROOT, 'dist/kindling.js'), ['start', '--demo', ...args]);
  },

  async dev() {
    const { develop } = await import('./dev/index.js');
    await develop(args);
  },

  /** Side by side, because neither keeps two cores busy. Both run to their end, so that no process is left. */
  async test() {
    const outcomes = await Promise.allSettled([checkCode(ROOT), testProduct([])]);
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  },

  async bench() {
    await buildAll();
    await run('node', ['build.js'], { cwd: join(ROOT, 'bench') });
    await runCommand(join(ROOT, 'bench/dist/main.js'), args);
  },

  async drill() {
    await buildAll();
    await run('node', ['drill/build.js'], { cwd: join(ROOT, 'e2e') });
    await runCommand(join(ROOT, 'e2e/dist/drill.js'), args);
  },

  e2e: () => testProduct(args),

  installed: () => testInstalled(args),
};

await main(async () => {
  await installIfChanged();
  await tasks[task]?.();
});
