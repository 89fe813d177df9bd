import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildAll } from './tasks/build.js';
import { checkCode } from './tasks/checks.js';
import { installIfChanged } from './tasks/install.js';
import { testProduct } from './tasks/product.js';
import { main, ROOT } from './workspace.js';

// Behind `npm start`, `npm test`, `npm run dev` and `npm run build`. It runs on a fresh clone, so what
// needs a dependency is imported only after the install.

const [task = '', ...args] = process.argv.slice(2);

/** @type {Record<string, () => Promise<void>>} */
const tasks = {
  build: buildAll,

  async start() {
    await buildAll();
    // The server runs in this process, so that signals reach it.
    const command = join(ROOT, 'dist/kindling.js');
    process.argv = [process.execPath, command, 'start', '--demo', ...args];
    await import(pathToFileURL(command).href);
  },

  async test() {
    await checkCode(ROOT);
    await testProduct([]);
  },

  e2e: () => testProduct(args),
};

await main(async () => {
  await installIfChanged();
  await tasks[task]?.();
});
