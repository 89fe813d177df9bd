import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { ROOT } from '../workspace.js';
import { filesBelow } from './files.js';

const ID_LENGTH = 12;

/**
 * @param {string} folder
 * @param {string[]} subfolders
 * @returns {string[]}
 */
function sourcesIn(folder, subfolders) {
  return subfolders
    .flatMap((subfolder) => filesBelow(join(folder, subfolder)).map((path) => `${subfolder}/${path}`))
    .filter((path) => !/\.test\.\w+$|^src\/testing\/|(^|\/)\./.test(path));
}

/** @returns {string} What the lock file installs. The workspaces are left out, so a new remote changes no other's id. */
function installedVersions() {
  /** @type {{ packages: Record<string, { version?: string }> }} */
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  const installed = Object.entries(packages).filter(
    ([path, { version }]) => path.includes('node_modules/') && version,
  );
  return installed.map(([path, { version }]) => `${path}@${version}`).join();
}

/**
 * A hash of all that goes into a package's build, so the same source gives the same id on any machine.
 * @param {string} folder
 * @returns {string}
 */
export function releaseIdOf(folder) {
  const shared = join(ROOT, 'shared');
  const tooling = join(ROOT, 'tooling');
  /** @type {[string, string[]][]} */
  const inputs = [
    [folder, ['package.json', 'webpack.config.js', ...sourcesIn(folder, ['src', 'lang'])]],
    [shared, ['package.json', ...sourcesIn(shared, ['src', 'lang'])]],
    [tooling, ['messages.js', ...sourcesIn(tooling, ['webpack', 'release'])]],
  ];
  const hash = createHash('sha256')
    .update(relative(ROOT, folder).replaceAll(sep, '/'))
    .update(installedVersions());
  for (const [base, paths] of inputs) {
    for (const path of paths) hash.update(`\0${path}\0`).update(readFileSync(join(base, path)));
  }
  return hash.digest('hex').slice(0, ID_LENGTH);
}
