import { dirname, relative, resolve, sep } from 'node:path';
import { ROOT } from '../workspace.js';

/** What the server and the command may take from `shared`: nothing that runs only in a browser. */
const PURE = ['contract', 'rules', 'manifest'];

/** Libraries that only `shared` may import, and what others use in their place. */
const WRAPPED = {
  axios: '@kindling/shared/http',
  'react-intl': '@kindling/shared/i18n',
  'react-router': '@kindling/shared/router',
};

/**
 * @param {string} path
 * @returns {{ name: string, folder: string }} The package of a file, and its folder under `src`.
 */
function placeOf(path) {
  const [name = '', top, folder = ''] = relative(ROOT, path).split(sep);
  return { name, folder: top === 'src' ? folder.replace(/\.\w+$/, '') : '' };
}

/**
 * @param {string} file
 * @param {string} specifier
 * @returns {string | undefined}
 */
function checkRelative(file, specifier) {
  const from = placeOf(file);
  const to = placeOf(resolve(dirname(file), specifier));
  if (to.name !== from.name) return 'Import another package by its name.';
  if (to.folder === from.folder) return undefined;
  if (to.name === 'server' && to.folder === 'demo') return 'Nothing in the server imports the demo.';
  if (to.name === 'shared' && to.folder && !PURE.includes(to.folder)) {
    return `Import @kindling/shared/${to.folder} by that name, or a remote gets a second copy of it.`;
  }
  return undefined;
}

/**
 * @param {string} file
 * @param {string} specifier
 * @param {boolean} typesOnly
 * @returns {string | undefined}
 */
function checkImport(file, specifier, typesOnly) {
  if (specifier.startsWith('.')) return checkRelative(file, specifier);
  const from = placeOf(file);
  if (from.name === 'bench') return undefined;
  const inNode = ['server', 'cli'].includes(from.name);
  const [, target, subpath = ''] = /^@kindling\/([^/]+)\/?(.*)$/.exec(specifier) ?? [];

  if (!target) {
    const wrapper = Object.entries(WRAPPED).find(([library]) => library === specifier)?.[1];
    return wrapper && from.name !== 'shared' ? `Use ${wrapper}.` : undefined;
  }
  if (from.name === 'cli' && target === 'server') return undefined;
  if (target !== 'shared') return `${from.name} may import only @kindling/shared.`;
  if (inNode || (from.name === 'shared' && PURE.includes(from.folder))) {
    return PURE.includes(subpath) ? undefined : `This may take only ${PURE.join(', ')} from shared.`;
  }
  return subpath === 'contract' && !typesOnly
    ? 'Use `import type`, to keep zod out of the browser.'
    : undefined;
}

/** @type {import('eslint').Rule.RuleModule} */
const arrows = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    /** @param {import('eslint').Rule.Node & { source?: unknown, importKind?: string, exportKind?: string }} node */
    function check(node) {
      const specifier = /** @type {{ value?: unknown } | null} */ (node.source)?.value;
      if (typeof specifier !== 'string') return;
      const message = checkImport(
        context.filename,
        specifier,
        (node.importKind ?? node.exportKind) === 'type',
      );
      if (message) context.report({ node, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

/** @type {import('eslint').Linter.Config} Holds the arrows between the packages. */
export const boundaries = {
  files: ['*/src/**/*.{ts,tsx}'],
  plugins: { kindling: { rules: { arrows } } },
  rules: { 'kindling/arrows': 'error' },
};
