import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import PgBoss from 'pg-boss';
import { SECOND } from './clock';
import { notify, type Database, type Db } from './database';
import { JobLeases } from './job-leases';
import type { Log } from './log';
import { isOutage } from './outage';
import type { Services } from './services';

/** Work that happens after a request. After a crash it may run again. Its data holds ids, never personal data. */
export interface Job<Data extends object = object> {
  name: string;
  /** How often it is tried again, with a pause that starts at ten seconds and doubles. */
  retries: number;
  /** A cron expression, for a sweep. Sweeps compare deadline columns with the injected clock. */
  schedule?: string;
  run(services: Services, data: Data): Promise<void>;
}

const WAKE_CHANNEL = 'kindling_jobs';
const FIRST_RETRY_SECONDS = 10;
const TIME_LIMIT_SECONDS = 300;
const POLL_SECONDS = 5;
const STOP_TIMEOUT = 10 * SECOND;
const OUTAGE_PAUSE = SECOND / 2;

/** How the statements end with which pg-boss completes or fails a job. */
const RECORDS_OUTCOME = /COUNT\(\*\) FROM results\s*$/;

function queueOf({ name, retries }: Job): PgBoss.Queue {
  return {
    name,
    retryLimit: retries,
    retryDelay: FIRST_RETRY_SECONDS,
    retryBackoff: true,
    expireInSeconds: TIME_LIMIT_SECONDS,
  };
}

export class JobQueue {
  private readonly boss: PgBoss;
  private readonly leases: JobLeases;
  private readonly report: (error: unknown) => void;
  private closing = false;

  constructor(
    private readonly database: Database,
    private readonly jobs: readonly Job[],
    { log, background }: { log: Log; background: boolean },
  ) {
    this.report = (err) => log[isOutage(err) ? 'warn' : 'error']({ err }, 'The job queue failed.');
    this.leases = new JobLeases(database.db.$client);
    this.boss = new PgBoss({
      supervise: background,
      schedule: background,
      db: { executeSql: (text, values?: unknown[]) => this.execute(text, values) },
    });
    this.boss.on('error', this.report);
  }

  /** Processes take turns, because two that make queues at once deadlock. */
  open(): Promise<void> {
    return this.database.alone('job queue', async () => {
      await this.boss.start();
      await this.leases.addIndex();
      const stored = await this.boss.getQueues();
      for (const queue of this.jobs.map(queueOf)) {
        const known = stored.find(({ name }) => name === queue.name);
        if (!known) await this.boss.createQueue(queue.name, queue);
        else if (!isDeepStrictEqual({ ...known, ...queue }, { ...known }))
          await this.boss.updateQueue(queue.name, queue);
      }
    });
  }

  /** The job exists only if the transaction of `db` commits. */
  async enqueue<Data extends object>(db: Db, job: Job<Data>, data: Data): Promise<void> {
    const id = await this.boss.send(job.name, data, {
      db: { executeSql: (text, values) => db.$client.query(text, values) },
    });
    if (!id) throw new Error(`The job ${job.name} is not listed by any domain.`);
    await notify(db, WAKE_CHANNEL, job.name);
  }

  async work(services: Services): Promise<void> {
    const workers = new Map<string, string>();
    const wake = (name: string): void => {
      const worker = workers.get(name);
      if (worker) this.boss.notifyWorker(worker);
    };
    for (const job of this.jobs) {
      const worker = await this.boss.work<object>(
        job.name,
        { pollingIntervalSeconds: POLL_SECONDS },
        async (batch) => {
          // More may be waiting, and a woken worker takes the next without a pause.
          wake(job.name);
          for (const { id, data } of batch) await this.leases.hold(id, () => runLogged(job, services, data));
        },
      );
      workers.set(job.name, worker);
      if (job.schedule) await this.boss.schedule(job.name, job.schedule);
    }
    await this.database.listen(WAKE_CHANNEL, wake);
    this.leases.start(wake, this.report);
  }

  /** Runs every waiting job now, and those that they enqueue. For a queue without workers. */
  async drain(services: Services): Promise<void> {
    const { rows } = await this.database.db.$client.query(
      "select distinct name from pgboss.job where state < 'active'",
    );
    const waiting = (rows as { name: string }[]).map(({ name }) => name);
    for (const job of this.jobs.filter(({ name }) => waiting.includes(name))) {
      const [next] = await this.boss.fetch<object>(job.name, { ignoreStartAfter: true });
      if (!next) continue;
      try {
        await job.run(services, next.data);
      } catch (error) {
        await this.boss.fail(job.name, next.id);
        throw error;
      }
      await this.boss.complete(job.name, next.id);
      return this.drain(services);
    }
  }

  async close(): Promise<void> {
    this.closing = true;
    await this.boss
      .stop({ graceful: true, wait: true, timeout: STOP_TIMEOUT })
      .finally(() => this.leases.stop());
  }

  private execute(text: string, values?: unknown[]): Promise<{ rows: unknown[] }> {
    if (/^\s*BEGIN;/.test(text)) return this.database.batch(text);
    if (RECORDS_OUTCOME.test(text)) return this.recordOutcome(text, values);
    return this.database.db.$client.query(text, values);
  }

  /**
   * pg-boss does not await these statements, so a failure would end the process. They wait an outage
   * out, or a mail that was just sent would be sent again.
   */
  private async recordOutcome(text: string, values?: unknown[]): Promise<{ rows: unknown[] }> {
    for (;;) {
      try {
        return await this.database.db.$client.query(text, values);
      } catch (error) {
        if (this.closing || !isOutage(error)) {
          this.report(error);
          return { rows: [{ count: 0 }] };
        }
        await pause(OUTAGE_PAUSE);
      }
    }
  }
}

async function runLogged(job: Job, services: Services, data: object): Promise<void> {
  try {
    await job.run(services, data);
  } catch (err) {
    services.log.error({ err, job: job.name }, 'A job failed.');
    // eslint-disable-next-line preserve-caught-error -- pg-boss stores the error, and the cause may hold members' data.
    throw new Error('The job failed; the log says why.');
  }
}
