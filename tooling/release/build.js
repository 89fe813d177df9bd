import { createHash } from 'node:crypto';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import webpack from 'webpack';
import { DESCRIPTOR_FILE, RENDERER_FILE } from '../webpack/release-plugin.js';
import { StepFailed } from '../workspace.js';
import { filesBelow } from './files.js';
import { releaseIdOf } from './id.js';

/** @typedef {import('@kindling/shared/manifest').ReleaseDescriptor} ReleaseDescriptor */

const COMPRESSIBLE = /\.(js|json|css|svg)$/;

/**
 * @param {import('webpack').Configuration[]} configurations
 * @returns {Promise<import('webpack').MultiStats | undefined>}
 */
export function runWebpack(configurations) {
  return new Promise((resolve, reject) => {
    webpack(configurations, (error, stats) => (error ? reject(error) : resolve(stats)));
  });
}

/**
 * Hashes a file, and writes its Brotli copy beside it.
 * @param {string} path
 * @returns {Promise<ReleaseDescriptor['files'][string]>}
 */
export async function seal(path) {
  const content = await readFile(path);
  const file = {
    size: content.length,
    integrity: `sha384-${createHash('sha384').update(content).digest('base64')}`,
  };
  if (!COMPRESSIBLE.test(path)) return file;
  const compressed = await promisify(brotliCompress)(content);
  await writeFile(`${path}.br`, compressed);
  return { ...file, brotli: compressed.length };
}

/**
 * Builds the shell or a remote, and nothing else, into a folder that is a whole release.
 * @param {string} folder
 * @param {string} output
 * @returns {Promise<ReleaseDescriptor>}
 */
export async function buildRelease(folder, output) {
  /** @type {{ default: import('../webpack/preset.js').Preset }} */
  const { default: preset } = await import(pathToFileURL(join(folder, 'webpack.config.js')).href);
  await rm(output, { recursive: true, force: true });
  const stats = await runWebpack(preset({ id: releaseIdOf(folder), output }));
  if (stats?.hasErrors() || stats?.hasWarnings()) {
    await rm(output, { recursive: true, force: true });
    throw new StepFailed(`${stats.toString('errors-warnings')}\n${basename(folder)} could not be built.`);
  }

  /** @type {ReleaseDescriptor} */
  const descriptor = JSON.parse(await readFile(join(output, DESCRIPTOR_FILE), 'utf8'));
  const paths = filesBelow(output).filter((path) => path !== DESCRIPTOR_FILE);
  descriptor.files = Object.fromEntries(
    await Promise.all(paths.map(async (path) => [path, await seal(join(output, path))])),
  );
  if (paths.includes(RENDERER_FILE)) descriptor.renderer = RENDERER_FILE;
  await writeFile(join(output, DESCRIPTOR_FILE), JSON.stringify(descriptor));
  return descriptor;
}
