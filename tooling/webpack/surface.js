import webpack from 'webpack';
import { ROOT } from '../workspace.js';
import { rangeOf, SHARED_LIBRARIES, SHARED_SUBPATHS, versionOf } from './sharing.js';

/**
 * @typedef {import('webpack').Compilation} Compilation
 * @typedef {import('webpack').NormalModule} NormalModule
 * @typedef {import('@kindling/shared/manifest').ReleaseDescriptor} ReleaseDescriptor
 */

const CALL = /["'`]((?:GET|POST|PUT|PATCH|DELETE) \/api\/[^\s"'`]+)["'`]/g;

/**
 * Our own modules that ended up in the build. Call it before modules are concatenated.
 * @param {Compilation} compilation
 * @returns {NormalModule[]}
 */
export function ownModules({ modules, chunkGraph }) {
  return [...modules]
    .filter((module) => module instanceof webpack.NormalModule)
    .filter(({ resource }) => resource.startsWith(ROOT) && /\.tsx?$/.test(resource))
    .filter((module) => chunkGraph.getNumberOfModuleChunks(module) > 0);
}

/**
 * @param {NormalModule[]} modules
 * @returns {string} Their code, as it is once types are stripped.
 */
export function codeOf(modules) {
  return modules.map((module) => module.originalSource()?.source().toString()).join('\n');
}

/**
 * @param {NormalModule[]} modules
 * @returns {string[]}
 */
export function callsIn(modules) {
  return [...new Set(Array.from(codeOf(modules).matchAll(CALL), ([, call = '']) => call))].sort();
}

/**
 * What a remote takes from the shell.
 * @param {Compilation} compilation
 * @param {NormalModule[]} modules
 * @returns {import('@kindling/shared/manifest').Surface}
 */
export function neededSurface(compilation, modules) {
  /** @type {Record<string, string[]>} */
  const exports = {};
  for (const dependency of modules.flatMap((module) => module.dependencies)) {
    const { request, ids } = /** @type {{ request?: string, ids?: string[] }} */ (dependency);
    const subpath = SHARED_SUBPATHS.find((name) => request === `@kindling/shared/${name}`);
    if (subpath && ids?.[0]) exports[subpath] = [...new Set([...(exports[subpath] ?? []), ids[0]])].sort();
  }
  const requests = [...compilation.modules].flatMap((module) =>
    module.dependencies.map(
      (dependency) => /** @type {{ request?: string }} */ (dependency).request?.split('/')[0],
    ),
  );
  const libraries = SHARED_LIBRARIES.filter((library) => requests.includes(library));
  return {
    libraries: Object.fromEntries(
      libraries.map((library) => [library, rangeOf(library, compilation.compiler.context)]),
    ),
    exports,
  };
}

/**
 * What the shell gives to remotes.
 * @param {Compilation} compilation
 * @param {NormalModule[]} modules
 * @returns {import('@kindling/shared/manifest').Surface}
 */
export function providedSurface({ moduleGraph }, modules) {
  const exports = SHARED_SUBPATHS.map((subpath) => {
    const index = modules.find(({ resource }) =>
      resource.replaceAll('\\', '/').endsWith(`/shared/src/${subpath}/index.ts`),
    );
    const names = index && moduleGraph.getProvidedExports(index);
    if (!Array.isArray(names))
      throw new Error(`The exports of @kindling/shared/${subpath} could not be read.`);
    return [subpath, [...names].sort()];
  });
  return {
    libraries: Object.fromEntries(SHARED_LIBRARIES.map((library) => [library, versionOf(library)])),
    exports: Object.fromEntries(exports),
  };
}
