import { join } from 'node:path';
import { build } from 'esbuild';

/**
 * Evaluates a TypeScript file that needs no browser.
 * @param {string} file
 */
export async function importSource(file) {
  const { outputFiles } = await build({
    entryPoints: [file],
    bundle: true,
    format: 'esm',
    write: false,
    logLevel: 'silent',
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`);
}

/**
 * Evaluates a package's `src/manifest.ts`, which is plain data, so that it can be stored as JSON.
 * @param {string} folder
 * @returns {Promise<import('@kindling/shared/manifest').Manifest>}
 */
export async function readManifest(folder) {
  const { manifest } = await importSource(join(folder, 'src/manifest.ts'));
  if (!manifest) throw new Error('src/manifest.ts must export `manifest`.');
  return manifest;
}
