import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import webpack from 'webpack';
import { SubresourceIntegrityPlugin } from 'webpack-subresource-integrity';
import { ReleasePlugin, RENDERER_FILE, REMOTE_ENTRY_FILE } from './release-plugin.js';
import { SHARED_MODULES, sharedAs } from './sharing.js';

/**
 * @typedef {import('webpack').Configuration} Configuration
 * @typedef {{ id: string, output: string, development?: boolean }} BuildOptions
 * @typedef {BuildOptions & { name: string, folder: string, container: string }} Build
 * @typedef {(options: BuildOptions) => Configuration[]} Preset The first configuration is the browser's.
 */

/** Stands for the release's address in the server's bundle, until a render fills that in. */
const BASE_PLACEHOLDER = '/__release__/';

/** A hot update cannot take a shared module from the shell, so a development build takes them all at once. */
const ALL_SHARED = `data:text/javascript,${SHARED_MODULES.map((name) => `import '${name}';`).join('')}`;

/**
 * Chromium then compiles a whole script on another thread while it downloads, and not each function on the page's
 * thread when it is first called. The comment is added after minifying, which would drop it.
 */
const COMPILE_HINT = {
  banner: '//# allFunctionsCalledOnLoad',
  raw: true,
  test: /\.js$/,
  stage: webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
};

/** The federation plugin names this file in its CommonJS form, which would bring a second copy of the runtime. */
const RUNTIME_PROVIDER = /inject-external-runtime-core-plugin[\\/]dist[\\/]index\.cjs$/;

/**
 * @param {string} configUrl
 * @param {BuildOptions} options
 * @returns {Build}
 */
function describe(configUrl, options) {
  const folder = fileURLToPath(new URL('.', configUrl));
  const name = basename(folder);
  // With one name for all its releases, a fallback would mix two releases' chunks.
  return { ...options, folder, name, container: `${name}_${options.id}`.replaceAll('-', '_') };
}

/**
 * @param {Pick<Build, 'folder' | 'container' | 'development'>} build
 * @param {'browser' | 'server'} side
 * @returns {Configuration}
 */
export function compile({ folder, container, development = false }, side) {
  const styledComponents = {
    namespace: container,
    ssr: true,
    displayName: development,
    minify: true,
    pure: true,
  };
  const jsc = {
    target: 'es2022',
    parser: { syntax: 'typescript', tsx: true },
    transform: { react: { runtime: 'automatic', refresh: development && side === 'browser' } },
    experimental: {
      cacheRoot: join(folder, '../.cache/swc'),
      plugins: [['@swc/plugin-styled-components', styledComponents]],
    },
  };
  return {
    context: folder,
    mode: development ? 'development' : 'production',
    devtool: development && 'cheap-module-source-map',
    performance: false,
    resolve: {
      extensions: ['.ts', '.tsx', '.js'],
      // Messages are parsed at build time.
      alias: { '@formatjs/icu-messageformat-parser$': '@formatjs/icu-messageformat-parser/no-parser.js' },
    },
    module: {
      rules: [
        { test: /\.tsx?$/, loader: 'swc-loader', options: { jsc }, resolve: { fullySpecified: false } },
        {
          test: /\.(svg|webp|png|mp4|webm)$/,
          type: 'asset/resource',
          generator: { filename: 'assets/[name].[contenthash:8][ext]', emit: side === 'browser' },
        },
      ],
    },
    optimization: {
      // Hashed ids would differ between checkouts, because they hold the paths of the federation's entry and of loaders.
      moduleIds: development ? 'named' : 'natural',
      chunkIds: development ? 'named' : 'natural',
      // The default minifier drops single-spa's custom props.
      minimizer: [
        new MinimizerPlugin({ minify: MinimizerPlugin.swcMinify, extractComments: false }),
        new webpack.BannerPlugin(COMPILE_HINT),
      ],
    },
  };
}

/**
 * The integrity plugin gives chunk 0 no hash, so that number is marked as taken.
 * @param {import('webpack').Compiler} compiler
 * @returns {void}
 */
function countChunksFromOne(compiler) {
  compiler.hooks.compilation.tap('countChunksFromOne', (compilation) => {
    compilation.usedChunkIds = new Set([0]);
  });
}

/**
 * @param {Build} build
 * @param {Configuration['entry']} entry
 * @param {ConstructorParameters<typeof ModuleFederationPlugin>[0]} federation
 * @returns {Configuration}
 */
function forBrowser(build, entry, federation) {
  const base = compile(build, 'browser');
  return {
    ...base,
    entry,
    output: {
      path: build.output,
      uniqueName: build.container,
      publicPath: 'auto',
      filename: '[name].js',
      chunkFilename: '[name].js',
      crossOriginLoading: 'anonymous',
    },
    // Fewer, larger files load faster on a phone than a tree of shared chunks.
    optimization: { ...base.optimization, splitChunks: false },
    plugins: [
      new ModuleFederationPlugin({
        name: build.container,
        shareStrategy: 'loaded-first',
        dts: false,
        dev: false,
        manifest: false,
        ...federation,
        experiments: {
          optimization: { target: 'web', disableSnapshot: true, disableRemote: build.name !== 'shell' },
          ...federation.experiments,
        },
      }),
      new webpack.NormalModuleReplacementPlugin(RUNTIME_PROVIDER, (resource) => {
        resource.request = resource.request.replace(/\.cjs$/, '.js');
      }),
      new SubresourceIntegrityPlugin({ enabled: !build.development, hashFuncNames: ['sha384'] }),
      countChunksFromOne,
      new ReleasePlugin(build),
    ],
  };
}

/**
 * @param {Build} build
 * @returns {Configuration}
 */
function forServer(build) {
  return {
    ...compile(build, 'server'),
    target: 'node20',
    entry: './src/render.ts',
    output: {
      path: build.output,
      filename: RENDERER_FILE,
      publicPath: BASE_PLACEHOLDER,
      asyncChunks: false,
      library: { type: 'commonjs2' },
    },
  };
}

/**
 * One file that shares nothing with the page, and so is never refreshed in place either.
 * @param {Build} build
 * @returns {Configuration}
 */
function forWorker(build) {
  return {
    ...compile({ ...build, development: false }, 'browser'),
    target: 'webworker',
    entry: { 'service-worker': './src/worker/service-worker.ts' },
    output: { path: build.output },
  };
}

/**
 * @param {string} configUrl The `import.meta.url` of the package's `webpack.config.js`.
 * @returns {Preset}
 */
export function shellPreset(configUrl) {
  return (options) => {
    const build = describe(configUrl, options);
    const browser = forBrowser(
      build,
      { shell: './src/entry.ts' },
      { shared: sharedAs('shell'), experiments: { provideExternalRuntime: true } },
    );
    return [browser, forWorker(build)];
  };
}

/**
 * A remote with a `src/render.ts` also gets a bundle for the server.
 * @param {string} configUrl The `import.meta.url` of the package's `webpack.config.js`.
 * @returns {Preset}
 */
export function remotePreset(configUrl) {
  return (options) => {
    const build = describe(configUrl, options);
    const browser = forBrowser(
      build,
      {},
      {
        filename: REMOTE_ENTRY_FILE,
        exposes: {
          './app': { import: [...(build.development ? [ALL_SHARED] : []), './src/app.tsx'], name: 'app' },
        },
        shared: sharedAs('remote'),
        experiments: { externalRuntime: true },
      },
    );
    return existsSync(join(build.folder, 'src/render.ts')) ? [browser, forServer(build)] : [browser];
  };
}
