import { SECOND } from './clock';
import type { RawClient } from './database';

const RENEW_INTERVAL = 5 * SECOND;
const LEASE_SECONDS = 20;
/** Beyond a job's own retries. One that kills every process that runs it must come to an end. */
const SPARE_ATTEMPTS = 3;

const RENEW = `update pgboss.job set started_on = now() where state = 'active' and id = any($1::uuid[])`;
const RECLAIM = `
  update pgboss.job set state = 'retry'
  where state = 'active' and started_on < now() - interval '${LEASE_SECONDS} seconds'
    and retry_count < retry_limit + ${SPARE_ATTEMPTS}
  returning name`;

/**
 * pg-boss notices that a job's process has died only when the job's time limit is over. So each
 * process renews the start time of the jobs that it runs, and puts back those that nobody renews.
 */
export class JobLeases {
  private readonly held = new Set<string>();
  private timer: NodeJS.Timeout | undefined;
  private inTouch = true;

  constructor(private readonly client: RawClient) {}

  /** Without it, each round would read every finished job. */
  async addIndex(): Promise<void> {
    // "If not exists" would first wait for every transaction that has enqueued a job.
    const { rows } = await this.client.query(`select where to_regclass('pgboss.job_active') is null`);
    if (rows.length === 0) return;
    await this.client.query(`create index job_active on pgboss.job (started_on) where state = 'active'`);
  }

  async hold(id: string, work: () => Promise<void>): Promise<void> {
    this.held.add(id);
    await work().finally(() => this.held.delete(id));
  }

  /** `onReclaimed` gets the name of each job that was put back. */
  start(onReclaimed: (name: string) => void, onError: (error: unknown) => void): void {
    const round = (): void => void this.round().then((names) => names.forEach(onReclaimed), onError);
    this.timer = setInterval(round, RENEW_INTERVAL);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  /** Gives the names of the jobs that it put back. */
  async round(): Promise<string[]> {
    // After an outage, the other processes get one round to renew theirs.
    const mayReclaim = this.inTouch;
    this.inTouch = false;
    await this.client.query(RENEW, [[...this.held]]);
    const { rows } = mayReclaim ? await this.client.query(RECLAIM) : { rows: [] };
    this.inTouch = true;
    return (rows as { name: string }[]).map(({ name }) => name);
  }
}
