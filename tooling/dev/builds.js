import { join } from 'node:path';
import webpack from 'webpack';
import devMiddleware from 'webpack-dev-middleware';
import { importSource } from '../webpack/manifest.js';
import { DESCRIPTOR_FILE } from '../webpack/release-plugin.js';
import { ROOT } from '../workspace.js';
import { hotConfiguration } from './configuration.js';

/** @typedef {import('./document.js').DevelopmentBuild} DevelopmentBuild */

export const BUILDS_PATH = '/__dev__/';

/** One for all builds, because a browser opens no more than six connections to a host. */
const CHANNEL = `${BUILDS_PATH}events`;

/** What the shell's loader adds to a path when it tries again. */
const ATTEMPT = /\/~\d+\//;

/** Beside the manifest, a page reads these only as it loads. */
const READ_ONCE = /^lang\/|\.css$/;

const baseOf = (/** @type {string} */ name) => `${BUILDS_PATH}${name}/`;

/** The development builds of some packages, which follow their source and tell the open pages. */
export class Builds {
  /** @type {Map<string, { build: DevelopmentBuild, readOnce: string }>} */
  #latest = new Map();
  /** @type {Set<string>} */
  #broken = new Set();
  /** A page that got a broken build has nothing running that a hot update could mend. */
  #servedBroken = false;
  #middleware;

  /**
   * @param {string[]} names
   * @returns {Promise<Builds>}
   */
  static async watch(names) {
    const configurations = names.map((name) =>
      hotConfiguration(name, { base: baseOf(name), channel: CHANNEL }),
    );
    const { matchRoute } = await importSource(join(ROOT, 'shared/src/manifest/paths.ts'));
    return new Builds(webpack(await Promise.all(configurations)), matchRoute);
  }

  /**
   * @param {import('webpack').MultiCompiler} compiler
   * @param {typeof import('@kindling/shared/manifest').matchRoute} matchRoute
   */
  constructor(compiler, matchRoute) {
    this.matchRoute = matchRoute;
    for (const child of compiler.compilers) {
      child.hooks.emit.tap('Builds', (compilation) => this.#record(String(child.name), compilation));
      child.hooks.thisCompilation.tap('Builds', (compilation) =>
        this.#passOverIfBroken(String(child.name), compilation),
      );
    }
    this.#middleware = devMiddleware(compiler, {
      stats: { preset: 'errors-warnings', errorsCount: false, warningsCount: false },
      headers: { 'cache-control': 'no-cache', 'cross-origin-resource-policy': 'same-origin' },
      hot: { path: CHANNEL, cors: false, inject: 'plugin' },
    });
  }

  /**
   * Hot updates lead from one sound build to the next. A page that ran a broken one on the way would lose its state.
   * @param {string} name
   * @param {import('webpack').Compilation} compilation
   * @returns {void}
   */
  #passOverIfBroken(name, compilation) {
    const passedOver = () => compilation.errors.length > 0 && this.#latest.has(name);
    compilation.hooks.shouldRecord.tap('Builds', () => !passedOver());
    compilation.hooks.afterProcessAssets.tap('Builds', () => {
      const updates = compilation.getAssets().filter(({ info }) => info.hotModuleReplacement);
      if (passedOver()) for (const update of updates) compilation.deleteAsset(update.name);
    });
  }

  /**
   * @param {string} name
   * @param {import('webpack').Compilation} compilation
   * @returns {void}
   */
  #record(name, compilation) {
    if (compilation.errors.length > 0) this.#broken.add(name);
    else this.#broken.delete(name);
    const descriptor = compilation.getAsset(DESCRIPTOR_FILE);
    const before = this.#latest.get(name);
    // Without a description, pages go without the package.
    if (!descriptor && !before) this.#servedBroken = true;
    // Only the first description of a broken build is taken, for lack of a better one.
    if (!descriptor || (before && this.#broken.has(name))) return;

    /** @type {DevelopmentBuild} */
    const build = { ...JSON.parse(descriptor.source.source().toString()), base: baseOf(name) };
    const files = compilation.getAssets().filter((asset) => READ_ONCE.test(asset.name));
    const readOnce = JSON.stringify([
      build.manifest,
      ...files.map(({ source }) => source.source().toString()),
    ]);
    this.#latest.set(name, { build, readOnce });

    const mended = this.#servedBroken && this.#broken.size === 0;
    if (mended) this.#servedBroken = false;
    if (mended || (before && before.readOnce !== readOnce)) this.#middleware.publish({ action: 'reload' });
  }

  /** @returns {Promise<DevelopmentBuild[]>} Waits for the builds that are under way. */
  async current() {
    await new Promise((resolve) => this.#middleware.waitUntilValid(resolve));
    return [...this.#latest.values()].map(({ build }) => build);
  }

  /**
   * @param {import('node:http').IncomingMessage} request
   * @param {import('node:http').ServerResponse} response
   * @returns {Promise<void>}
   */
  async serve(request, response) {
    // A copy of a build that keeps changing is of no use, and a broken one would cost the page a reload.
    if (request.headers['sec-purpose']?.includes('prefetch')) {
      response.writeHead(204, { 'cache-control': 'no-store' }).end();
      return;
    }
    const url = (request.url = request.url?.replace(ATTEMPT, '/'));
    if ([...this.#broken].some((name) => url?.startsWith(baseOf(name)))) this.#servedBroken = true;
    await this.#middleware(request, response, () => response.writeHead(404).end());
  }

  /** @returns {Promise<unknown>} */
  close() {
    return new Promise((resolve) => this.#middleware.close(resolve));
  }
}
