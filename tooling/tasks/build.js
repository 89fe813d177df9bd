import { cp, rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { releasedPackages, ROOT, run, step } from '../workspace.js';

/** What the server reads from beside its bundle. */
export const SERVER_FOLDERS = ['migrations', 'pages'];

/**
 * Builds what changed, and gathers the installable product in the root's `dist`.
 * @returns {Promise<void>}
 */
export async function buildAll() {
  await step('Building what changed', async () => {
    const args = ['run', 'build', '--concurrency', String(availableParallelism()), '--loglevel', 'error'];
    await run('lerna', args, {
      progress: true,
      env: { NX_DAEMON: 'false', NX_TUI: 'false', npm_config_loglevel: 'silent' },
    });

    const dist = join(ROOT, 'dist');
    await rm(dist, { recursive: true, force: true });
    await cp(join(ROOT, 'cli/dist'), dist, { recursive: true });
    for (const folder of SERVER_FOLDERS) {
      await cp(join(ROOT, 'server', folder), join(dist, folder), { recursive: true });
    }
    for (const name of releasedPackages()) {
      await cp(join(ROOT, name, 'dist'), join(dist, 'releases', name), { recursive: true });
    }
  });
}
