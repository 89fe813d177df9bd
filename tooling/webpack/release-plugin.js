import { join } from 'node:path';
import webpack from 'webpack';
import { compileMessages, languagesOf, readMessages, usedIn } from '../messages.js';
import { ROOT } from '../workspace.js';
import { readManifest } from './manifest.js';
import { buildStyles, STYLES_FILE, STYLES_SOURCE } from './styles.js';
import { callsIn, codeOf, neededSurface, ownModules, providedSurface } from './surface.js';

export const DESCRIPTOR_FILE = 'release.json';
export const REMOTE_ENTRY_FILE = 'remoteEntry.js';
export const RENDERER_FILE = 'server/render.cjs';

const NAME = 'ReleasePlugin';

/**
 * @typedef {import('@kindling/shared/manifest').ReleaseDescriptor} ReleaseDescriptor
 * @typedef {Pick<ReleaseDescriptor, 'needs' | 'provides'> & { code: string }} Findings
 */

/** Emits a release's translations and its descriptor, from what the build really holds. */
export class ReleasePlugin {
  /** @param {import('./preset.js').Build} build */
  constructor(build) {
    this.build = build;
    this.isShell = build.name === 'shell';
  }

  /** @param {import('webpack').Compiler} compiler */
  apply(compiler) {
    compiler.hooks.thisCompilation.tap(NAME, (compilation) => {
      /** @type {Findings | undefined} */
      let findings;
      // An error that is thrown would end a watch, while one of the compilation is shown and can be mended.
      const report = (/** @type {unknown} */ error) => {
        compilation.errors.push(new webpack.WebpackError(`${this.build.name}: ${String(error)}`));
        return [];
      };
      compilation.hooks.afterChunks.tap(NAME, () => {
        try {
          findings = this.inspect(compilation);
        } catch (error) {
          report(error);
        }
      });
      compilation.hooks.processAssets.tapPromise(
        { name: NAME, stage: webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT },
        async () => {
          for (const folder of [this.build.folder, join(ROOT, 'shared')])
            compilation.contextDependencies.add(join(folder, 'lang'));
          if (this.isShell) compilation.fileDependencies.add(STYLES_SOURCE);
          for (const [file, content] of findings ? await this.describe(findings).catch(report) : []) {
            compilation.emitAsset(file, new webpack.sources.RawSource(content));
          }
        },
      );
    });
  }

  /**
   * @param {import('webpack').Compilation} compilation
   * @returns {Findings}
   */
  inspect(compilation) {
    const modules = ownModules(compilation);
    const surface = this.isShell ? { libraries: {}, exports: {} } : neededSurface(compilation, modules);
    return {
      code: codeOf(modules),
      needs: { ...surface, calls: callsIn(modules) },
      provides: this.isShell ? providedSurface(compilation, modules) : undefined,
    };
  }

  /**
   * @param {Findings} findings
   * @returns {Promise<[string, string | Buffer][]>}
   */
  async describe({ code, needs, provides }) {
    const { name, id, folder, container } = this.build;
    const manifest = await readManifest(folder);
    const languages = languagesOf(folder);
    // A release carries the messages of the parts of `shared` that it bundles, which the live shell may lack.
    const catalogues = languages.map((language) => ({
      language,
      messages: {
        ...usedIn(readMessages(join(ROOT, 'shared'), language), code),
        ...readMessages(folder, language),
      },
    }));
    const labels = catalogues.map(({ language, messages }) => [
      language,
      compileMessages(usedIn(messages, JSON.stringify(manifest))),
    ]);

    /** @type {ReleaseDescriptor} */
    const descriptor = {
      format: 1,
      name,
      id,
      container,
      ...(this.isShell
        ? { entry: 'shell.js', preload: [], styles: STYLES_FILE }
        : { entry: REMOTE_ENTRY_FILE, preload: ['app.js'] }),
      languages,
      labels: Object.fromEntries(labels),
      manifest,
      needs,
      provides,
      files: {},
    };
    return [
      [DESCRIPTOR_FILE, JSON.stringify(descriptor)],
      ...catalogues.map(
        ({ language, messages }) =>
          /** @type {[string, string]} */ ([
            `lang/${language}.json`,
            JSON.stringify(compileMessages(messages)),
          ]),
      ),
      ...(this.isShell ? await buildStyles() : []),
    ];
  }
}
