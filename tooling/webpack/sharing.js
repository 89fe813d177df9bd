import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../workspace.js';

/** The shell provides each of these once, and no remote carries a copy. They are the contract between teams. */
export const SHARED_LIBRARIES = [
  'react',
  'react-dom',
  'mobx',
  'mobx-react-lite',
  'react-intl',
  'styled-components',
];

export const SHARED_SUBPATHS = ['session', 'i18n', 'http', 'router', 'theme', 'ui', 'remote'];

/** Each is named in full: sharing by prefix silently makes a second session store. */
export const SHARED_MODULES = [
  ...SHARED_LIBRARIES,
  'react/jsx-runtime',
  'react-dom/client',
  ...SHARED_SUBPATHS.map((subpath) => `@kindling/shared/${subpath}`),
];

/**
 * @param {string} folder
 * @returns {Record<string, string>}
 */
function dependenciesOf(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).dependencies ?? {};
}

/**
 * @param {string} library
 * @returns {string}
 */
export function versionOf(library) {
  return String(dependenciesOf(join(ROOT, 'shared'))[library]);
}

/**
 * The versions that a remote can run on: the one that it was written for, and later ones of that major version.
 * @param {string} library
 * @param {string} folder A remote that depends on the library itself is written for its own version.
 * @returns {string}
 */
export function rangeOf(library, folder) {
  return (dependenciesOf(folder)[library] ?? versionOf(library)).replace(/^(?=\d+\.\d+\.\d+$)/, '^');
}

/**
 * The federation runtime compares no versions: the server does, before a release goes live.
 * @param {'shell' | 'remote'} role
 * @returns {Record<string, object>}
 */
export function sharedAs(role) {
  const options = role === 'shell' ? { eager: true, version: '0.0.0' } : { import: false };
  return Object.fromEntries(
    SHARED_MODULES.map((name) => [name, { singleton: true, requiredVersion: false, ...options }]),
  );
}
