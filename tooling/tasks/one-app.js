import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import webpack from 'webpack';
import { compile } from '../webpack/preset.js';
import { DESCRIPTOR_FILE } from '../webpack/release-plugin.js';
import { releasedPackages, ROOT, StepFailed } from '../workspace.js';
import { runWebpack, seal } from '../release/build.js';

// The baseline of the benchmarks: the shell and all remotes as one webpack app, without module federation.

/** @typedef {import('@kindling/shared/manifest').ReleaseDescriptor} ReleaseDescriptor */

const REMOTES = releasedPackages().filter((name) => name !== 'shell');

/** @returns {string} What stands in for `shell/src/remotes/federation.ts`: a lazy import of each remote. */
function lazyImports() {
  const imports = REMOTES.map((name) => {
    const file = JSON.stringify(join(ROOT, name, 'src/app.tsx'));
    return `'${name}': () => import(/* webpackChunkName: '${name}' */ ${file})`;
  });
  const source = `
    const apps = { ${imports.join()} };
    export const importApp = async ({ name }) => (await apps[name]()).default;
    export function forgetContainer() {}`;
  return `data:text/javascript;base64,${Buffer.from(source).toString('base64')}`;
}

/**
 * The browser uses a document's preloads only for requests of the same mode.
 * @param {import('webpack').Compiler} compiler
 */
function matchPreloads(compiler) {
  compiler.hooks.thisCompilation.tap('OneApp', (compilation) => {
    const { createScript } = webpack.runtime.LoadScriptRuntimeModule.getCompilationHooks(compilation);
    createScript.tap('OneApp', (source) => `${source}\nscript.crossOrigin = 'anonymous';`);
  });
}

/**
 * @param {string} output
 * @returns {import('webpack').Configuration}
 */
function configure(output) {
  const base = compile({ folder: join(ROOT, 'shell'), container: 'app' }, 'browser');
  return {
    ...base,
    entry: { shell: './src/entry.ts' },
    output: { path: output, publicPath: 'auto', filename: '[name].js' },
    plugins: [new webpack.NormalModuleReplacementPlugin(/^\.\/federation$/, lazyImports()), matchPreloads],
  };
}

/**
 * @param {string} folder
 * @param {(descriptor: ReleaseDescriptor) => Promise<void> | void} change
 * @returns {Promise<ReleaseDescriptor>}
 */
async function amend(folder, change) {
  const descriptor = JSON.parse(await readFile(join(folder, DESCRIPTOR_FILE), 'utf8'));
  await change(descriptor);
  await writeFile(join(folder, DESCRIPTOR_FILE), JSON.stringify(descriptor));
  return descriptor;
}

/**
 * Builds the app into a copy of the bundled releases. All its scripts become the shell's files, and each remote's
 * descriptor names its chunks there, so that the server preloads and the shell prefetches them as they do a remote's.
 * @param {string} releases
 * @returns {Promise<void>}
 */
export async function buildOneApp(releases) {
  const output = join(releases, 'shell');
  const [stats] = (await runWebpack([configure(output)]))?.stats ?? [];
  if (!stats || stats.hasErrors())
    throw new StepFailed(`${stats?.toString('errors-only')}\nThe app could not be built.`);
  const { assets, namedChunkGroups } = stats.compilation;

  const shell = await amend(output, async ({ files }) => {
    for (const file of Object.keys(assets)) files[file] = await seal(join(output, file));
  });
  for (const name of REMOTES) {
    const files = namedChunkGroups.get(name)?.getFiles() ?? [];
    const [entry, ...preload] = files.map((file) => `../../shell/${shell.id}/${file}`);
    await amend(join(releases, name), (descriptor) => void Object.assign(descriptor, { entry, preload }));
  }
}
