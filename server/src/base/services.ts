import type { Domain } from '../http/domain';
import type { Clock } from './clock';
import type { Config } from './config';
import type { Database, Db } from './database';
import type { LiveStreams } from './events';
import type { JobQueue } from './jobs';
import type { Log } from './log';
import type { Mailer } from './mail';
import type { Storage } from './storage';

/** What every route, command and job may use. */
export interface Services {
  config: Config;
  clock: Clock;
  log: Log;
  database: Database;
  /** The current transaction, if there is one. */
  db: Db;
  storage: Storage;
  mailer: Mailer;
  jobs: JobQueue;
  streams: LiveStreams;
  domains: readonly Domain[];
}
