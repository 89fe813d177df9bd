import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { context } from 'esbuild';
import { filesBelow } from '../release/files.js';
import { SERVER_FOLDERS } from '../tasks/build.js';
import { ROOT } from '../workspace.js';
import { emptyShell } from './empty-shell.js';

const OUTPUT = join(ROOT, '.cache/dev/server');

/** @returns {string[]} */
function filesBesideBundle() {
  const folders = SERVER_FOLDERS.map((name) => join(ROOT, 'server', name));
  return folders.flatMap((folder) => filesBelow(folder).map((path) => join(folder, path)));
}

/**
 * Lays the bundle out as the installed product is.
 * @param {import('esbuild').OutputFile[]} bundle
 * @returns {Promise<string>} The file of the command.
 */
async function install(bundle) {
  await rm(OUTPUT, { recursive: true, force: true });
  for (const name of SERVER_FOLDERS)
    await cp(join(ROOT, 'server', name), join(OUTPUT, name), { recursive: true });
  const shell = (await emptyShell()).map(([file, contents]) => ({
    path: join(OUTPUT, 'releases/shell', file),
    contents,
  }));
  for (const { path, contents } of [...bundle, ...shell]) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, contents);
  }
  return join(OUTPUT, 'kindling.js');
}

/**
 * Bundles the command, and again when a file in it or beside it changes.
 * @param {(install: () => Promise<string>) => void} onBuilt Called for each bundle without errors. A running
 *   server still reads its files, so they are replaced only by `install`.
 * @returns {Promise<import('esbuild').BuildContext>} Once the first attempt is over.
 */
export async function watchServer(onBuilt) {
  const { dependencies, version } = JSON.parse(await readFile(join(ROOT, 'package.json'), 'utf8'));
  const attempts = new EventTarget();
  const first = new Promise((resolve) => attempts.addEventListener('end', resolve));
  const bundler = await context({
    entryPoints: { kindling: join(ROOT, 'cli/src/main.ts') },
    outdir: OUTPUT,
    write: false,
    bundle: true,
    splitting: true,
    sourcemap: true,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
    external: Object.keys(dependencies),
    define: { KINDLING_VERSION: JSON.stringify(version) },
    logLevel: 'warning',
    plugins: [
      {
        name: 'restart',
        setup(build) {
          build.onLoad({ filter: /main\.ts$/ }, () => ({
            watchFiles: filesBesideBundle(),
          }));
          build.onEnd(({ errors, outputFiles = [] }) => {
            if (errors.length === 0) onBuilt(() => install(outputFiles));
            attempts.dispatchEvent(new Event('end'));
          });
        },
      },
    ],
  });
  await bundler.watch();
  await first;
  return bundler;
}
