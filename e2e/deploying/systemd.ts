import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { listen } from '../fixtures/ports';
import { kindling, type Environment, type Program } from '../fixtures/program';

function valuesOf(unit: string, key: string): string[] {
  return [...unit.matchAll(new RegExp(`^${key}=(.*)`, 'gm'))].map(([, value = '']) => value);
}

/** Plays systemd for `kindling@.service`: it runs the unit's command with the unit's settings. */
export class Systemd {
  /** Every process that was started, oldest first. */
  readonly runs: Program[] = [];
  private readonly running = new Map<string, Program>();
  private readonly server = createServer((request, response) => {
    text(request)
      .then((line) => this.obey(line))
      .then(
        () => response.end(),
        (error: unknown) => response.writeHead(500).end(String(error)),
      );
  });

  /** `changes` go before the unit's own settings. */
  constructor(
    private readonly unitFolder: string,
    private readonly changes: Environment,
  ) {}

  get journal(): string {
    return this.runs.map(({ stdout, stderr }) => stdout + stderr).join('');
  }

  /** Gives a shell function that takes the place of `systemctl`. */
  async start(): Promise<string> {
    const port = await listen(this.server);
    return `systemctl() { curl -s --fail-with-body --data "$*" http://127.0.0.1:${port}; }`;
  }

  async dispose(): Promise<void> {
    this.server.close();
    for (const run of this.runs) await run.stop('SIGKILL');
  }

  private async obey(line: string): Promise<void> {
    if (!/^(enable --now|restart)( kindling@\d+)+$/.test(line)) throw new Error(`Cannot play "${line}".`);
    const file = await readFile(join(this.unitFolder, 'kindling@.service'), 'utf8');
    for (const instance of line.match(/\d+/g) ?? []) {
      const unit = file.replaceAll('%i', instance);
      const settings = valuesOf(unit, 'Environment').map((pair) => pair.split('=') as [string, string]);
      const args = valuesOf(unit, 'ExecStart').flatMap((command) => command.split(' ').slice(1));
      await this.running.get(instance)?.stop('SIGTERM');
      const run = kindling(args, { ...Object.fromEntries(settings), ...this.changes });
      this.running.set(instance, run);
      this.runs.push(run);
    }
  }
}
