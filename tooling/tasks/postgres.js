import { execFile, execFileSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram, freePorts } from './programs.js';

/** Debian keeps the server's programs off the PATH. */
const DEBIAN_FOLDER = '/usr/lib/postgresql';

/** A commit still waits for its log to be written, so only a crash of the machine could lose it. */
const SETTINGS = { fsync: 'off', full_page_writes: 'off', jit: 'off', max_connections: '500' };

/** @returns {string | undefined} The folder with PostgreSQL's programs. */
function findPostgres() {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const newestFirst = versions.sort((a, b) => Number(b) - Number(a));
  const initdb = findProgram(
    'initdb',
    newestFirst.map((version) => join(DEBIAN_FOLDER, version, 'bin')),
  );
  return initdb && dirname(realpathSync(initdb));
}

/** @returns {{ uid: number, gid: number } | undefined} PostgreSQL refuses to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (/** @type {string} */ flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A throw-away PostgreSQL server on loopback. It keeps its port and its data over a stop and a start. */
export class Postgres {
  #programs = findPostgres();
  #user = unprivileged();
  #settings;
  #folder = '';
  #port = 0;

  /** @param {Record<string, string>} [settings] Such as `{ shared_buffers: '1GB' }`. */
  constructor(settings = {}) {
    this.#settings = { ...SETTINGS, ...settings };
  }

  /** @returns {string | undefined} What to install, if its programs are not here. */
  static missing() {
    return findPostgres() ? undefined : 'PostgreSQL is not installed. On Debian: apt-get install postgresql';
  }

  /** @returns {string} The address of its first database. */
  get url() {
    return this.#urlOf('postgres');
  }

  /** @returns {Promise<void>} */
  async start() {
    if (!this.#folder) await this.#initialise();
    const settings = Object.entries(this.#settings).map(([name, value]) => `-c ${name}=${value}`);
    const options = `-h 127.0.0.1 -p ${this.#port} -k '' ${settings.join(' ')}`;
    await this.#run('pg_ctl', 'start', '--log', join(this.#folder, 'server.log'), '--options', options);
  }

  /**
   * @param {'fast' | 'immediate'} [mode] Immediate is a crash: the next start recovers from the log.
   * @returns {Promise<void>}
   */
  async stop(mode = 'fast') {
    await this.#run('pg_ctl', 'stop', '--mode', mode);
  }

  /**
   * @param {string} name
   * @returns {Promise<string>} The address of a new, empty database.
   */
  async createDatabase(name) {
    await this.#run('createdb', '--maintenance-db', this.url, name);
    return this.#urlOf(name);
  }

  /** @returns {Promise<void>} */
  async dispose() {
    if (!this.#folder) return;
    if (existsSync(join(this.#folder, 'postmaster.pid'))) await this.stop('immediate');
    await rm(this.#folder, { recursive: true, force: true });
  }

  async #initialise() {
    if (!this.#programs) throw new Error(Postgres.missing());
    this.#folder = await mkdtemp(join(tmpdir(), 'kindling-postgres-'));
    if (this.#user) await chown(this.#folder, this.#user.uid, this.#user.gid);
    const options = ['--username=postgres', '--auth=trust', '--encoding=UTF8', '--locale=C.UTF-8'];
    await this.#run('initdb', ...options, '--no-sync');
    [this.#port = 0] = await freePorts(1);
  }

  #urlOf(/** @type {string} */ database) {
    return `postgres://postgres@127.0.0.1:${this.#port}/${database}`;
  }

  #run(/** @type {string} */ name, /** @type {string[]} */ ...args) {
    return promisify(execFile)(join(String(this.#programs), name), args, {
      cwd: this.#folder,
      env: { ...process.env, PGDATA: this.#folder },
      ...this.#user,
    });
  }
}

/**
 * Runs `work` beside a throw-away PostgreSQL server, whose address it gets. Where none is installed, it gets nothing.
 * @param {(url: string | undefined) => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function withPostgres(work) {
  if (Postgres.missing()) return work(undefined);

  const postgres = new Postgres();
  // Ctrl-C ends the tests, and this process must live on to stop the server.
  const outlive = () => undefined;
  process.on('SIGINT', outlive);
  try {
    await postgres.start();
    await work(postgres.url);
  } finally {
    await postgres.dispose();
    process.off('SIGINT', outlive);
  }
}
