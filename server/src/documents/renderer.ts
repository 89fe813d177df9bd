import { Worker } from 'node:worker_threads';
import type { RenderRequest } from '@kindling/shared/manifest';
import { MINUTE, SECOND } from '../base/clock';

/** Long enough for the first render, which also evaluates the bundle. */
const DEADLINE = 3 * SECOND;
const IDLE_LIFETIME = 60 * MINUTE;

const WORKER_SCRIPT = `
  const { parentPort, workerData } = require('node:worker_threads');
  const bundle = { exports: {} };
  new Function('module', 'exports', 'require', workerData)(bundle, bundle.exports, require);
  parentPort.on('message', ({ id, request }) => {
    try {
      parentPort.postMessage({ id, markup: bundle.exports.render(request) });
    } catch (error) {
      parentPort.postMessage({ id, error: String(error) });
    }
  });
`;

interface Outcome {
  id: number;
  markup?: unknown;
  error?: string;
}

/** Runs one release's `render()` in a thread, so that a crash or an endless loop there costs one page's head start. */
export class Renderer {
  private readonly waiting = new Map<number, (outcome: Outcome) => void>();
  private worker: Worker | undefined;
  private idle: NodeJS.Timeout | undefined;
  private count = 0;

  constructor(private readonly source: string) {}

  async render(request: RenderRequest): Promise<string> {
    const worker = (this.worker ??= this.start());
    const id = this.count++;
    const deadline = setTimeout(() => this.stop('It took too long.'), DEADLINE);
    clearTimeout(this.idle);
    this.idle = setTimeout(() => this.stop(), IDLE_LIFETIME).unref();

    const { markup, error } = await new Promise<Outcome>((resolve) => {
      this.waiting.set(id, resolve);
      worker.postMessage({ id, request });
    });
    clearTimeout(deadline);
    this.waiting.delete(id);
    if (typeof markup !== 'string') throw new Error(error ?? 'It gave no markup.');
    return markup;
  }

  stop(error = 'It was stopped.'): void {
    void this.worker?.terminate();
    this.worker = undefined;
    for (const [id, settle] of this.waiting) settle({ id, error });
  }

  private start(): Worker {
    const worker = new Worker(WORKER_SCRIPT, { eval: true, workerData: this.source, env: {}, execArgv: [] });
    const stop = (reason: string): void => {
      if (this.worker === worker) this.stop(reason);
    };
    worker.on('message', (outcome: Outcome) => this.waiting.get(outcome.id)?.(outcome));
    worker.on('error', (error) => stop(String(error)));
    worker.on('exit', () => stop('It exited.'));
    worker.unref();
    return worker;
  }
}
