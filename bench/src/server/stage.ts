import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Postgres } from '@kindling/tooling/postgres';
import { ROOT } from '@kindling/tooling/workspace';
import pg from 'pg';
import { progress } from '../benchmark';
import { number } from '../figures';
import { COUNTRIES, populate } from './population';
import { ServerProcess } from './server-process';

const KINDLING = join(ROOT, 'dist/kindling.js');
const BASELINE = fileURLToPath(new URL('baseline.process.js', import.meta.url));

const SETTINGS = { shared_buffers: '1GB', maintenance_work_mem: '256MB', max_wal_size: '4GB', jit: 'on' };

/** An installation with one site and its members. */
export interface Site {
  profiles: number;
  db: pg.Pool;
  startKindling(): Promise<ServerProcess>;
  startBaseline(): Promise<ServerProcess>;
}

export type Install = (profiles: number) => Promise<Site>;

type Defer = (step: () => Promise<void>) => void;

async function install(postgres: Postgres, profiles: number, defer: Defer): Promise<Site> {
  progress(`Making a site with ${number(profiles)} profiles`);
  const folder = await mkdtemp(join(tmpdir(), 'kindling-bench-'));
  defer(() => rm(folder, { recursive: true, force: true }));
  const env = { DATA_DIR: folder, DATABASE_URL: await postgres.createDatabase(`site_${profiles}`) };

  const site = ['--site', 'http://127.0.0.1', '--name', 'Bench', '--countries', COUNTRIES.join()];
  const init = [KINDLING, 'init', ...site, '--owner', 'owner@bench.example'];
  await promisify(execFile)(process.execPath, init, { env });
  await populate(env.DATABASE_URL, profiles);

  const db = new pg.Pool({ connectionString: env.DATABASE_URL });
  // An idle connection may still be closing when PostgreSQL stops.
  db.on('error', () => undefined);
  defer(() => db.end());
  async function start(file: string, ...args: string[]): Promise<ServerProcess> {
    const server = await ServerProcess.start(file, args, env);
    defer(() => server.stop());
    return server;
  }
  return {
    profiles,
    db,
    startKindling: () => start(KINDLING, 'start'),
    startBaseline: () => start(BASELINE),
  };
}

/** Runs `work` beside a PostgreSQL of its own, and then removes all that it installed and started. */
export async function onStage<T>(work: (install: Install) => Promise<T>): Promise<T> {
  const postgres = new Postgres(SETTINGS);
  const undo = [() => postgres.dispose()];
  async function clear(): Promise<void> {
    for (const step of undo.splice(0).reverse()) await step();
  }
  // PostgreSQL is detached from the terminal, and would outlive a Ctrl-C.
  const interrupt = (): void =>
    void postgres.dispose().finally(() => clear().finally(() => process.exit(130)));
  process.once('SIGINT', interrupt);
  try {
    await postgres.start();
    return await work((profiles) => install(postgres, profiles, (step) => undo.push(step)));
  } finally {
    process.off('SIGINT', interrupt);
    await clear();
  }
}
