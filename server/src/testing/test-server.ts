import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { LiveEvent } from '@kindling/shared/contract';
import { hash } from '@node-rs/argon2';
import type { FastifyInstance } from 'fastify';
import { nameKeyOf } from '../accounts/field-rules';
import { createMember, type MemberDraft } from '../accounts/sign-up';
import { assemble } from '../assemble';
import { readConfig } from '../base/config';
import { only } from '../base/database';
import { createLog } from '../base/log';
import { readMailbox, type KeptMail } from '../base/mail';
import { takePort, type Port } from '../base/port';
import type { Services } from '../base/services';
import type { Extension } from '../extension';
import { profiles } from '../members/tables';
import type { GivenSiteSettings } from '../sites/settings';
import { saveSite, type Site } from '../sites/site';
import { Client } from './client';
import { openTestDatabase } from './database';

export const PASSWORD = 'quiet-harbour-42';
export const PAGES = join(__dirname, '../../pages');

const START_OF_TESTS = '2026-06-15T12:00:00Z';

type ProfileFields = Partial<MemberDraft['profile']>;

export type TestMember = Client & { id: number; name: string; email: string };

export interface TestOptions {
  env?: Record<string, string>;
  extension?: Extension;
}

/** The real server on a database of its own, with a clock that stands still and jobs that wait. */
export class TestServer {
  app!: FastifyInstance;
  services!: Services;
  port!: Port;
  /** The site that members and visitors are on, unless another is given. */
  site!: Site;
  private time = new Date(START_OF_TESTS);
  private passwordHash = '';
  private count = 0;

  async start({ env, extension }: TestOptions = {}): Promise<void> {
    const DATA_DIR = await mkdtemp(join(tmpdir(), 'kindling-test-'));
    // Most tests that place orders run no stand-in that could answer for Verotel.
    const config = readConfig({ DATA_DIR, PORT: '0', LOG_LEVEL: 'error', VEROTEL_CHECK_MS: '0', ...env });
    const log = createLog(config.LOG_LEVEL);
    const database = await openTestDatabase(log);
    const clock = { now: () => this.time };
    this.port = await takePort(config);
    this.app = await assemble({
      config,
      clock,
      log,
      database,
      extension,
      origin: this.port.origin,
      pages: PAGES,
      background: false,
    });
    this.services = this.app.services;
    await extension?.prepare?.(this.services, this.port.number);
    await this.app.ready();
    this.port.open((request, response) => this.app.routing(request, response));
    // At the real cost, logging its members in would be much of a test's time.
    this.passwordHash = await hash(PASSWORD, { memoryCost: 8, timeCost: 1 });
    this.site = await this.addSite();
  }

  async stop(): Promise<void> {
    await this.app.close();
    this.port.server.close().closeAllConnections();
    await this.services.database.close();
    await rm(this.services.config.DATA_DIR, { recursive: true });
  }

  setTime(moment: string): void {
    this.time = new Date(moment);
  }

  passTime(milliseconds: number): void {
    this.time = new Date(this.time.getTime() + milliseconds);
  }

  /** Waits for a state that another connection's notification brings about. */
  async until(condition: () => boolean | Promise<boolean>): Promise<void> {
    while (!(await condition())) await new Promise((resolve) => setImmediate(resolve));
  }

  async addSite(settings: Partial<GivenSiteSettings> = {}): Promise<Site> {
    const site = await saveSite(this.services, {
      origin: `https://site-${++this.count}.example`,
      settings: { name: 'Kindling', countries: ['NL', 'DE', 'GB'], ...settings },
    });
    await this.until(async () => Boolean(await this.app.findSite(site.domain)));
    return site;
  }

  visitor(site: Pick<Site, 'domain'> = this.site): Client {
    return new Client(this.app, site.domain);
  }

  /** A confirmed, logged-in member with the site's free credits. `status: 'disabled'` gives an unconfirmed one. */
  async member(fields: ProfileFields = {}, site = this.site): Promise<TestMember> {
    const profile = this.profileOf(fields);
    const email = `member-${++this.count}@example.com`;
    const id = await createMember(
      { ...this.services, site },
      { email, passwordHash: this.passwordHash, language: 'en', profile },
    );
    const client = this.visitor(site);
    await client.post('/api/user.php', { email, password: PASSWORD });
    return Object.assign(client, { id, name: profile.name, email });
  }

  /** A profile without an account, which is quick to make. Gives its id. */
  async profile(fields: ProfileFields & { fictional?: boolean } = {}, site = this.site): Promise<number> {
    const profile = this.profileOf(fields);
    const values = { ...profile, siteId: site.id, nameKey: nameKeyOf(profile.name) };
    return only(await this.services.db.insert(profiles).values(values).returning()).id;
  }

  runJobs(): Promise<void> {
    return this.services.jobs.drain(this.services);
  }

  /** Runs the waiting jobs, and gives the mail to an address, newest first. */
  async mailTo(address: string): Promise<KeptMail[]> {
    await this.runJobs();
    return (await readMailbox(this.services.storage)).filter((mail) => mail.to === address);
  }

  /** A list that grows with each live event for the member. */
  eventsOf(member: { id: number }): LiveEvent[] {
    const events: LiveEvent[] = [];
    this.services.streams.add(member.id, {
      login: 0,
      send: (event) => events.push(event),
      end: () => undefined,
    });
    return events;
  }

  private profileOf(fields: ProfileFields): MemberDraft['profile'] {
    return {
      name: `Member ${++this.count}`,
      status: 'active',
      gender: 'female',
      lookingFor: 'everyone',
      dateOfBirth: '1990-04-12',
      country: 'NL',
      activeAt: this.time,
      ...fields,
    };
  }
}
