import type { FastifyInstance } from 'fastify';
import { assemble } from '../assemble';
import { only } from '../base/database';
import { openPostgres } from '../base/database/postgres';
import { createLog } from '../base/log';
import type { Extension } from '../extension';
import { addressOf, MIGRATIONS } from './database';
import { Relay } from './relay';
import { PAGES, type TestServer } from './test-server';

export interface SecondProcess {
  app: FastifyInstance;
  /** Its way to the database. */
  relay: Relay;
  stop(): Promise<void>;
}

/** Has connections and caches of its own, so only the database can tell it of a change. Needs PostgreSQL. */
export async function startSecond(first: TestServer, extension?: Extension): Promise<SecondProcess> {
  const { config, clock, db } = first.services;
  const { rows } = await db.$client.query('select current_database() as name');
  const { name } = only(rows as { name: string }[]);
  const relay = await Relay.to(addressOf(String(process.env.TEST_DATABASE_URL), name));
  const log = createLog(config.LOG_LEVEL);
  const database = await openPostgres(relay.url, MIGRATIONS, log);
  const parts = { config, clock, log, database, extension, pages: PAGES, background: false };
  const app = await assemble({ ...parts, origin: first.port.origin });
  await app.ready();
  return {
    app,
    relay,
    async stop() {
      await app.close();
      await database.close();
      await relay.close();
    },
  };
}
