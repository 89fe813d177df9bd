import { SECOND } from '../base/clock';
import type { Db } from '../base/database';

const PATIENCE = 2 * SECOND;

/** The work's result, or nothing if it fails or takes too long for someone who is probing. */
export function probe<T>(work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const deadline = setTimeout(() => resolve(undefined), PATIENCE);
    void work.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(deadline));
  });
}

/** Whether this process should be sent requests. Mail and files are left out: most calls work without them. */
export class Readiness {
  private stopping = false;
  private asking: Promise<unknown> | undefined;

  constructor(private readonly db: Db) {}

  withdraw(): void {
    this.stopping = true;
  }

  async check(): Promise<boolean> {
    if (this.stopping) return false;
    // Probes that come together share one query, so they cannot use up the pool.
    this.asking ??= probe(this.db.$client.query('select 1')).finally(() => (this.asking = undefined));
    return (await this.asking) !== undefined;
  }
}
