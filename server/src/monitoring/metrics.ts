import type { IncomingMessage, ServerResponse } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { SECOND } from '../base/clock';
import type { Services } from '../base/services';
import { probe } from './readiness';

const BUCKETS = [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10];
/** It lasts as long as the visit, which says nothing about speed. */
const STREAM_ROUTE = '/api/events';

const JOB_STATES = ['waiting', 'retrying', 'running', 'failed'] as const;
const JOBS = `
  select name,
    count(*) filter (where state = 'created')::int as waiting,
    count(*) filter (where state = 'retry')::int as retrying,
    count(*) filter (where state = 'active')::int as running,
    count(*) filter (where state = 'failed')::int as failed,
    extract(epoch from now() - min(created_on) filter (where state < 'active'))::int as oldest
  from pgboss.job where state not in ('completed', 'cancelled') group by name`;

type JobCounts = Record<(typeof JOB_STATES)[number], number> & { name: string; oldest: number | null };

interface Pool {
  totalCount: number;
  idleCount: number;
  waitingCount: number;
}

/** What Prometheus reads of one process. Only the requests cost anything between two scrapes. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly requests = new Counter({
    name: 'kindling_requests_total',
    help: 'Requests that have ended.',
    labelNames: ['method', 'route', 'status'],
    registers: [this.registry],
  });
  private readonly durations = new Histogram({
    name: 'kindling_request_duration_seconds',
    help: 'The time from a request to the end of its answer.',
    labelNames: ['method', 'route'],
    buckets: BUCKETS,
    registers: [this.registry],
  });
  private readonly streams = this.gauge('streams_open', 'Live streams that this process holds.');
  private readonly databaseUp = this.gauge('database_up', 'Whether the database answered this scrape.');
  private readonly pool = this.gauge('database_connections', "The pool's connections.", 'state');
  private readonly queued = this.gauge('database_waiting', 'Queries that wait for a connection.');
  private readonly jobs = this.gauge('jobs', 'Jobs of the whole installation.', 'job', 'state');
  private readonly oldest = this.gauge('jobs_oldest_seconds', 'The age of the oldest that waits.', 'job');

  constructor(private readonly services: Services) {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 20 });
  }

  countRequest(labels: { method: string; route: string; status: number }, ms: number): void {
    const { method, route } = labels;
    this.requests.inc(labels);
    if (route !== STREAM_ROUTE) this.durations.observe({ method, route }, ms / SECOND);
  }

  /** Answers on the metrics port. */
  readonly serve = (request: IncomingMessage, response: ServerResponse): void => {
    if (request.url?.split('?')[0] !== '/metrics') {
      response.writeHead(404).end();
      return;
    }
    this.read().then(
      (text) => response.writeHead(200, { 'content-type': this.registry.contentType }).end(text),
      (err: unknown) => {
        this.services.log.error({ err }, 'The metrics could not be read.');
        response.writeHead(500).end();
      },
    );
  };

  private gauge(name: string, help: string, ...labelNames: string[]): Gauge {
    return new Gauge({ name: `kindling_${name}`, help, labelNames, registers: [this.registry] });
  }

  private async read(): Promise<string> {
    this.streams.set(this.services.streams.count);
    this.readPool();
    await this.readJobs();
    return this.registry.metrics();
  }

  /** The embedded database has no pool. */
  private readPool(): void {
    const { totalCount = 0, idleCount = 0, waitingCount = 0 } = this.services.db.$client as Partial<Pool>;
    this.pool.set({ state: 'busy' }, totalCount - idleCount);
    this.pool.set({ state: 'idle' }, idleCount);
    this.queued.set(waitingCount);
  }

  private async readJobs(): Promise<void> {
    const answer = await probe(this.services.db.$client.query(JOBS));
    this.databaseUp.set(answer ? 1 : 0);
    this.jobs.reset();
    this.oldest.reset();
    if (!answer) return;
    for (const { name: job } of this.services.domains.flatMap((domain) => domain.jobs ?? [])) {
      const counts = (answer.rows as JobCounts[]).find(({ name }) => name === job);
      for (const state of JOB_STATES) this.jobs.set({ job, state }, counts?.[state] ?? 0);
      this.oldest.set({ job }, counts?.oldest ?? 0);
    }
  }
}
