import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../workspace.js';

export const STYLES_FILE = 'theme.css';
export const STYLES_SOURCE = join(ROOT, 'shared/src/theme', STYLES_FILE);

/**
 * The theme's style sheet and the fonts that it names, by file name.
 * @returns {Promise<[string, Buffer][]>}
 */
export async function buildStyles() {
  const { outputFiles } = await build({
    entryPoints: [STYLES_SOURCE],
    outdir: '.',
    assetNames: '[name]',
    loader: { '.woff2': 'file' },
    bundle: true,
    minify: true,
    write: false,
    logLevel: 'silent',
  });
  return outputFiles.map(({ path, contents }) => [basename(path), Buffer.from(contents)]);
}
