import type { FastifyInstance } from 'fastify';
import { buildApp } from './app';
import { LiveStreams } from './base/events';
import { JobQueue } from './base/jobs';
import { mailboxMailer } from './base/mail';
import type { Services } from './base/services';
import { smtpMailer } from './base/smtp';
import { openStorage } from './base/storage';
import { domains } from './domains';
import type { Extension } from './extension';
import { readBuiltInPages, type BuiltInPages } from './pages/built-in';

export interface Parts extends Pick<Services, 'config' | 'clock' | 'log' | 'database'> {
  extension: Extension | undefined;
  origin: string;
  /** The folder with the texts of the built-in pages. */
  pages: string;
  /** Whether schedules run by themselves. Tests run jobs when they choose to. */
  background: boolean;
}

/** Puts the server together on an open database. Closing the app closes the job queue too. */
export async function assemble({
  extension,
  origin,
  pages,
  background,
  ...parts
}: Parts): Promise<FastifyInstance> {
  const { config, clock, log, database } = parts;
  const allDomains = extension ? [...domains, extension] : domains;
  const storage = await openStorage(config);
  const jobs = allDomains.flatMap((domain) => domain.jobs ?? []);
  const services: Services = {
    ...parts,
    db: database.db,
    storage,
    mailer: config.SMTP_URL ? smtpMailer(config.SMTP_URL) : mailboxMailer(storage, clock),
    jobs: new JobQueue(database, jobs, { log, background }),
    streams: new LiveStreams(),
    domains: allDomains,
  };
  await services.streams.listen(database);
  await services.jobs.open();

  const app = await buildApp(extension?.adapt?.(services, origin) ?? services, allDomains);
  app.decorate('guide', extension?.guide);
  app.decorate('builtInPages', await readBuiltInPages(pages));
  app.addHook('onClose', () => services.jobs.close());
  return app;
}

declare module 'fastify' {
  interface FastifyInstance {
    guide: string | undefined;
    builtInPages: BuiltInPages;
  }
}
