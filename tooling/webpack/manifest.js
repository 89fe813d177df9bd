import { join } from 'node:path';
import { build } from 'esbuild';

/**
 * Evaluates a package's `src/manifest.ts`, which is plain data, so that it can be stored as JSON.
 * @param {string} folder
 * @returns {Promise<import('@kindling/shared/manifest').Manifest>}
 */
export async function readManifest(folder) {
  const { outputFiles } = await build({
    entryPoints: [join(folder, 'src/manifest.ts')],
    bundle: true,
    format: 'esm',
    write: false,
    logLevel: 'silent',
  });
  const { manifest } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`);
  if (!manifest) throw new Error('src/manifest.ts must export `manifest`.');
  return manifest;
}
