import PgBoss from 'pg-boss';
import { SECOND } from './clock';
import { notify, type Database, type Db } from './database';
import type { Log } from './log';
import type { Services } from './services';

/** Work that happens after a request. Its data holds ids, never personal data. */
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

export class JobQueue {
  private readonly boss: PgBoss;

  constructor(
    private readonly database: Database,
    private readonly jobs: readonly Job[],
    options: { log: Log; background: boolean },
  ) {
    this.boss = new PgBoss({
      supervise: options.background,
      schedule: options.background,
      db: {
        executeSql: (text, values?: unknown[]) =>
          /^\s*BEGIN;/.test(text) ? database.batch(text) : database.db.$client.query(text, values),
      },
    });
    this.boss.on('error', (err) => options.log.error({ err }, 'The job queue failed.'));
  }

  async open(): Promise<void> {
    await this.boss.start();
    for (const { name, retries } of this.jobs) {
      const queue = {
        name,
        retryLimit: retries,
        retryDelay: FIRST_RETRY_SECONDS,
        retryBackoff: true,
        expireInSeconds: TIME_LIMIT_SECONDS,
      };
      await this.boss.createQueue(name, queue);
      await this.boss.updateQueue(name, queue);
    }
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
          for (const { data } of batch) await runLogged(job, services, data);
        },
      );
      workers.set(job.name, worker);
      if (job.schedule) await this.boss.schedule(job.name, job.schedule);
    }
    await this.database.listen(WAKE_CHANNEL, wake);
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
    await this.boss.stop({ graceful: true, wait: true, timeout: STOP_TIMEOUT });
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
