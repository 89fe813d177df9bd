import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { freePorts } from '@kindling/tooling/programs';

const PROBE = new URL('probe.process.js', import.meta.url).href;
const START_LIMIT_MS = 120_000;

interface Environment {
  DATA_DIR: string;
  DATABASE_URL: string;
}

/** `collect` collects the garbage first. */
export type Question = 'read' | 'collect';

/** Memory is in bytes. */
export interface Usage {
  resident: number;
  peakResident: number;
  /** JavaScript's objects and buffers. */
  heap: number;
  cpuMs: number;
}

/** A Node program that serves HTTP on loopback, and tells what it uses. */
export class ServerProcess {
  private constructor(
    readonly origin: string,
    private readonly child: ChildProcess,
  ) {}

  static async start(file: string, args: string[], env: Environment): Promise<ServerProcess> {
    const [port] = await freePorts(1);
    // A file, because reading a pipe would cost the client time on one side only.
    const logFile = join(env.DATA_DIR, `${port}.log`);
    const log = await open(logFile, 'w');
    const child = fork(file, args, {
      execArgv: ['--expose-gc', '--import', PROBE],
      env: { ...env, PORT: String(port) },
      stdio: ['ignore', log.fd, log.fd, 'ipc'],
    });
    await log.close();

    const server = new ServerProcess(`http://127.0.0.1:${port}`, child);
    const deadline = Date.now() + START_LIMIT_MS;
    while (server.isRunning && Date.now() < deadline) {
      const health = await fetch(`${server.origin}/healthz`).catch(() => undefined);
      if (health?.ok) return server;
      await pause(100);
    }
    await server.stop();
    throw new Error(`${file} did not start:\n${await readFile(logFile, 'utf8')}`);
  }

  async usage(question: Question = 'read'): Promise<Usage> {
    this.child.send(question);
    const [usage] = (await once(this.child, 'message', { signal: AbortSignal.timeout(30_000) })) as [Usage];
    return usage;
  }

  async stop(): Promise<void> {
    if (!this.isRunning) return;
    this.child.kill('SIGKILL');
    await once(this.child, 'exit');
  }

  private get isRunning(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null;
  }
}
