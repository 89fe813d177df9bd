import { createHash } from 'node:crypto';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { DESCRIPTOR_FILE } from '../webpack/release-plugin.js';
import { buildStyles, STYLES_FILE } from '../webpack/styles.js';
import { ROOT } from '../workspace.js';

/**
 * The server writes documents only once it has a shell. The proxy puts the development builds into them,
 * so a shell that is no more than the theme and the service worker will do.
 * @returns {Promise<[string, string | Buffer][]>}
 */
export async function emptyShell() {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, 'shell/src/worker/service-worker.ts')],
    outdir: '.',
    bundle: true,
    write: false,
  });
  const files = await buildStyles();
  for (const { path, contents } of outputFiles) files.push([basename(path), Buffer.from(contents)]);
  const hash = createHash('sha256').update(Buffer.concat(files.map(([, content]) => content)));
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
    files: Object.fromEntries(files.map(([path, { length }]) => [path, { size: length, integrity: '' }])),
  };
  return [...files, [DESCRIPTOR_FILE, JSON.stringify(descriptor)]];
}
