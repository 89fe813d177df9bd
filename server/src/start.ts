import { access, constants, mkdir } from 'node:fs/promises';
import { setTimeout as delay } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { assemble } from './assemble';
import { SECOND, systemClock } from './base/clock';
import type { Config } from './base/config';
import type { Database } from './base/database';
import { createLog, type Log } from './base/log';
import { takePort, type Port } from './base/port';
import { StartError } from './base/start-error';
import type { Extension } from './extension';
import { installBundledReleases } from './releases/bundled';
import { bindSecretKey, refuseRealDatabase } from './setup/secret-key';
import { productionWarnings } from './setup/warnings';
import { sites } from './sites/tables';
import { leaveLocalToken } from './tokens/local-token';

/** Longer than the `keepalive_timeout` in deploy/nginx.conf. */
const PROXY_LINGER = 3 * SECOND;

export interface StartOptions {
  config: Config;
  /** The folders that come with the server. */
  migrations: string;
  pages: string;
  releases: string;
  extension?: Extension | undefined;
  onProgress: (step: string) => void;
}

export interface RunningServer {
  origin: string;
  /** Where Prometheus reads this process, if anywhere. */
  metrics: string | undefined;
  /** The address of each site. */
  sites: string[];
  /** What is wrong with the settings or the live releases. */
  warnings: string[];
  stop(): Promise<void>;
}

export async function prepareDataDir({ DATA_DIR }: Config): Promise<void> {
  try {
    await mkdir(DATA_DIR, { recursive: true });
    await access(DATA_DIR, constants.W_OK);
  } catch {
    throw new StartError(`DATA_DIR is ${DATA_DIR}, which is not a folder that this user can write to.`);
  }
}

/** Only the driver in use is loaded. */
export async function openDatabase(
  { config, migrations }: Pick<StartOptions, 'config' | 'migrations'>,
  log: Log,
): Promise<Database> {
  if (config.DATABASE_URL) {
    const { openPostgres } = await import('./base/database/postgres');
    return openPostgres(config.DATABASE_URL, migrations, log);
  }
  const { openEmbedded } = await import('./base/database/embedded');
  return openEmbedded(config.DATA_DIR, migrations);
}

/** Readiness goes first, then the streams, which would hold the port for the whole grace period. */
async function stopServing(app: FastifyInstance, port: Port): Promise<void> {
  const { config, log, streams } = app.services;
  log.info('The server is stopping.');
  app.readiness.withdraw();
  await delay(config.SHUTDOWN_DELAY_MS);
  // A request that is under way may still open one.
  const ending = setInterval(() => streams.endAll(), SECOND / 10);
  await port.drain(config.TRUSTED_PROXIES > 0 ? PROXY_LINGER : 0);
  clearInterval(ending);
}

async function takeMetricsPort({
  METRICS_HOST: HOST,
  METRICS_PORT: PORT,
}: Config): Promise<Port | undefined> {
  return PORT === undefined ? undefined : takePort({ HOST, PORT }, 'METRICS_');
}

export async function startServer(options: StartOptions): Promise<RunningServer> {
  const { config, extension, onProgress } = options;
  const log = createLog(config.LOG_LEVEL);
  const undo: (() => Promise<void>)[] = [];
  const stop = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };

  try {
    const port = await takePort(config);
    undo.push(() => port.drain());
    const metricsPort = await takeMetricsPort(config);
    if (metricsPort) undo.push(() => metricsPort.drain());
    await prepareDataDir(config);

    onProgress('Opening and migrating the database');
    const database = await openDatabase(options, log);
    undo.push(() => database.close());
    await (extension ? refuseRealDatabase(database.db) : bindSecretKey(database.db, config));

    const app = await assemble({
      config,
      clock: systemClock,
      log,
      database,
      extension,
      origin: port.origin,
      pages: options.pages,
      background: true,
    });
    const { services } = app;
    undo.push(() => app.close());

    onProgress('Installing the bundled releases');
    const warnings = await installBundledReleases(services, options.releases);
    if (!extension) warnings.push(...(await productionWarnings(services)));
    await leaveLocalToken(services, port.origin);
    if (extension?.prepare) {
      onProgress(`Preparing the ${extension.name}`);
      await extension.prepare(services, port.number);
    }

    await app.ready();
    await services.jobs.work(services);
    port.open((request, response) => app.routing(request, response));
    undo.push(() => stopServing(app, port));
    if (app.metrics) metricsPort?.open(app.metrics.serve);
    const rows = await services.db.select({ origin: sites.origin }).from(sites).orderBy(sites.id);
    const metrics = metricsPort && `${metricsPort.origin}/metrics`;
    return { origin: port.origin, metrics, sites: rows.map((site) => site.origin), warnings, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
