import { createHash } from 'node:crypto';
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { context } from 'esbuild';
import { DESCRIPTOR_FILE } from '../webpack/release-plugin.js';
import { buildStyles, STYLES_FILE } from '../webpack/styles.js';
import { ROOT } from '../workspace.js';

const OUTPUT = join(ROOT, '.cache/dev/server');
const MIGRATIONS = join(ROOT, 'server/migrations');

/**
 * The server writes documents only once it has a shell. The proxy puts the development builds into them,
 * so a shell that is no more than the theme will do, and nothing is built for production.
 * @returns {Promise<[string, string | Buffer][]>}
 */
async function emptyShell() {
  const styles = await buildStyles();
  const hash = createHash('sha256').update(Buffer.concat(styles.map(([, content]) => content)));
  /** @type {import('@kindling/shared/manifest').ReleaseDescriptor} */
  const descriptor = {
    format: 1,
    name: 'shell',
    id: hash.digest('hex').slice(0, 12),
    container: 'shell',
    entry: 'shell.js',
    preload: [],
    styles: STYLES_FILE,
    languages: [],
    labels: {},
    manifest: { routes: [] },
    needs: { libraries: {}, exports: {}, calls: [] },
    files: Object.fromEntries(styles.map(([path, { length }]) => [path, { size: length, integrity: '' }])),
  };
  return [...styles, [DESCRIPTOR_FILE, JSON.stringify(descriptor)]];
}

/**
 * Lays the bundle out as the installed product is.
 * @param {import('esbuild').OutputFile[]} bundle
 * @returns {Promise<string>} The file of the command.
 */
async function install(bundle) {
  await rm(OUTPUT, { recursive: true, force: true });
  await cp(MIGRATIONS, join(OUTPUT, 'migrations'), { recursive: true });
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
 * Bundles the command, and again when a file in it or the list of migrations changes.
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
            watchFiles: [join(MIGRATIONS, 'meta/_journal.json')],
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
