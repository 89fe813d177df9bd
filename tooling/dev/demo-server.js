import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { StepFailed } from '../workspace.js';
import { watchServer } from './server-bundle.js';

/** `kindling start --demo` on a port behind the proxy, started anew whenever its source changes. */
export class DemoServer {
  /** The first start takes any free port, and later ones the same. */
  #port = '0';
  /** @type {import('node:child_process').ChildProcess | undefined} */
  #child;
  #stopped = false;
  /** @type {Promise<URL> | undefined} */
  #started;
  #watching = watchServer((install) => this.#restart(install));

  /** @returns {Promise<URL>} Waits for a start that is under way. */
  async address() {
    await this.#watching;
    if (!this.#started) throw new StepFailed('The server could not be built.');
    return this.#started;
  }

  /** @returns {Promise<void>} */
  async stop() {
    this.#stopped = true;
    await this.#end();
    await (await this.#watching).dispose();
  }

  /**
   * @param {() => Promise<string>} install
   * @returns {void}
   */
  #restart(install) {
    const previous = this.#started;
    if (previous) console.error('• Restarting the server…');
    this.#started = Promise.allSettled([previous])
      .then(() => this.#end())
      .then(install)
      .then((command) => this.#start(command));
    // The server has said why, and the next change may mend it.
    this.#started.catch(() => undefined);
  }

  /** @returns {Promise<void>} */
  async #end() {
    const child = this.#child;
    if (child?.kill()) await once(child, 'exit');
  }

  /**
   * @param {string} command
   * @returns {Promise<URL>}
   */
  #start(command) {
    if (this.#stopped) throw new StepFailed('The server was stopped.');
    // A folder of its own keeps the empty shell and unfinished migrations from the data of `npm start`.
    const DATA_DIR = join(process.env.DATA_DIR || '.data', 'dev');
    const child = spawn(process.execPath, ['--enable-source-maps', command, 'start', '--demo'], {
      env: { ...process.env, HOST: '127.0.0.1', PORT: this.#port, DATA_DIR },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.#child = child;

    return new Promise((resolve, reject) => {
      child.on('exit', () => reject(new StepFailed('The server did not start.')));
      // Its greeting names the inner port, so only what follows is shown.
      const greeting = (/** @type {Buffer} */ output) => {
        const [, port] = /ready at \S+:(\d+)/.exec(String(output)) ?? [];
        if (!port) return;
        this.#port = port;
        child.stdout.off('data', greeting).pipe(process.stdout);
        resolve(new URL(`http://127.0.0.1:${port}`));
      };
      child.stdout.on('data', greeting);
    });
  }
}
