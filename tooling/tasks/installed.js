import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { ROOT, run, step, StepFailed } from '../workspace.js';
import { installChromiumIfMissing } from './chromium.js';

/** The npm that runs this tells its children where the checkout is, and lends them the checkout's programs. */
function terminalEnvironment() {
  const inherited = /^(npm_(config_(local_prefix|workspace)|package_|lifecycle_|command)|INIT_CWD)/;
  const variables = Object.entries(process.env).filter(([name]) => !inherited.test(name));
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => !folder.startsWith(ROOT));
  return { ...Object.fromEntries(variables), PATH: folders.join(delimiter) };
}

/**
 * @param {string} cwd
 * @param {string[]} args
 * @returns {Promise<string>} Its standard output.
 */
async function npm(cwd, args) {
  try {
    const { stdout } = await promisify(execFile)('npm', args, { cwd, env: terminalEnvironment() });
    return stdout.trim();
  } catch (error) {
    throw new StepFailed(String(error));
  }
}

/** @type {Record<string, (project: string) => Promise<string> | string>} What `npm install` is given. */
const SOURCES = {
  tarball: async (project) => `./${await npm(ROOT, ['pack', '--silent', '--pack-destination', project])}`,
  git: () => `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`,
};

/**
 * Installs the package outside the checkout, and runs the main journey on the command that this gives.
 * @param {string[]} chosen Names of sources; none means all.
 * @returns {Promise<void>}
 */
export async function testInstalled(chosen) {
  await installChromiumIfMissing();
  for (const name of chosen.length > 0 ? chosen : Object.keys(SOURCES)) {
    const source = SOURCES[name];
    if (!source) throw new StepFailed(`Choose ${Object.keys(SOURCES).join(' or ')}, and not "${name}".`);
    const project = await mkdtemp(join(tmpdir(), 'kindling-installed-'));
    try {
      await writeFile(join(project, 'package.json'), '{}');
      await step(`Installing from ${name}`, async () =>
        npm(project, ['install', '--prefer-offline', '--no-audit', '--no-fund', await source(project)]),
      );
      const env = { KINDLING_COMMAND: join(project, 'node_modules/.bin/kindling') };
      await step(`The journey, from ${name}`, () =>
        run('playwright', ['test', 'journey.test'], { cwd: join(ROOT, 'e2e'), env }),
      );
    } finally {
      await rm(project, { recursive: true, force: true });
    }
  }
}
