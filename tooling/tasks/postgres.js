import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';

/** Debian keeps the server's programs off the PATH. */
const DEBIAN_FOLDER = '/usr/lib/postgresql';

/** @returns {string | undefined} The folder with PostgreSQL's programs. */
function findPostgres() {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const newestFirst = versions.sort((a, b) => Number(b) - Number(a));
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...newestFirst.map((version) => join(DEBIAN_FOLDER, version, 'bin')),
  ];
  const initdb = folders.map((folder) => join(folder, 'initdb')).find(existsSync);
  return initdb && dirname(initdb);
}

/** @returns {{ uid: number, gid: number } | undefined} PostgreSQL refuses to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (/** @type {string} */ flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}

/**
 * Runs `work` beside a throw-away PostgreSQL server, whose address it gets. Where none is installed, it gets nothing.
 * @param {(url: string | undefined) => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function withPostgres(work) {
  const programs = findPostgres();
  if (!programs) return work(undefined);

  const folder = await mkdtemp(join(tmpdir(), 'kindling-postgres-'));
  const user = unprivileged();
  if (user) await chown(folder, user.uid, user.gid);
  const tool = (/** @type {string} */ name, /** @type {string[]} */ ...args) =>
    promisify(execFile)(join(programs, name), [...args, '--pgdata', folder], { cwd: folder, ...user });
  // Ctrl-C ends the tests, and this process must live on to stop the server.
  const outlive = () => undefined;
  process.on('SIGINT', outlive);
  try {
    await tool(
      'initdb',
      '--username=postgres',
      '--auth=trust',
      '--encoding=UTF8',
      '--locale=C.UTF-8',
      '--no-sync',
    );
    const port = await freePort();
    const options = `-h 127.0.0.1 -p ${port} -k '' -c fsync=off -c full_page_writes=off -c jit=off -c max_connections=500`;
    await tool('pg_ctl', 'start', '--log', join(folder, 'server.log'), '--options', options);
    await work(`postgres://postgres@127.0.0.1:${port}/postgres`);
  } finally {
    if (existsSync(join(folder, 'postmaster.pid'))) await tool('pg_ctl', 'stop', '--mode', 'immediate');
    await rm(folder, { recursive: true, force: true });
    process.off('SIGINT', outlive);
  }
}
