import { randomBytes } from 'node:crypto';
import { Relay } from '@kindling/server/testing/relay';
import pg from 'pg';
import { freePorts, MailServer, Nginx, Postgres, Seaweed } from '../cluster';
import type { Environment, Outcome } from '../fixtures/program';
import { Server } from '../fixtures/server';
import { PROCESSES } from './schedule';

/** On a busy machine the store can miss a starting process's deadline. No other failure is tried again. */
const SLOW_STORE = /The file store does not answer: it took too long/;
const START_ATTEMPTS = 3;

/** Server processes that share no folder, behind nginx, with all that they depend on. */
export class Installation {
  readonly postgres = new Postgres();
  readonly seaweed = new Seaweed();
  readonly mail = new MailServer();
  /** Only a drill that needs them has them, because a relay hides how a stopped program refuses. */
  relays: { database: Relay; storage: Relay } | undefined;
  /** Where nginx listens. */
  origin = '';
  /** The last words of each process that ended without being killed. */
  readonly crashes: string[] = [];
  private readonly servers: Server[] = [];
  private readonly killed = new Set<Server>();
  private nginx: Nginx | undefined;
  private disposed = false;

  /** What must be installed first. */
  static missing(): string[] {
    return [Postgres, Seaweed, Nginx].flatMap((program) => program.missing() ?? []);
  }

  /** What each process has printed. */
  get outputs(): string[] {
    return this.servers.map(({ output }) => output);
  }

  /** The processes start together on an empty database. */
  async start({ relayed }: { relayed: boolean }): Promise<void> {
    await Promise.all([this.postgres.start(), this.seaweed.start(), this.mail.start()]);
    if (relayed) {
      const storage = await Relay.to(this.seaweed.settings().S3_URL);
      this.relays = { database: await Relay.to(this.postgres.url), storage };
    }
    const [port = 0, ...upstreams] = await freePorts(1 + PROCESSES);
    this.origin = `http://127.0.0.1:${port}`;
    const env = this.settings();
    for (const upstream of upstreams) {
      this.servers.push(Object.assign(await Server.create({ env, seeded: false }), { port: upstream }));
    }
    this.nginx = new Nginx({ port, upstreams });
    await this.nginx.start();
    await Promise.all(this.servers.map((server) => this.startServer(server)));
  }

  /** Without a number, every process. */
  async kill(victim?: number): Promise<void> {
    const victims = this.servers.filter((_server, index) => index === (victim ?? index));
    for (const server of victims) this.killed.add(server);
    await Promise.all(victims.map((server) => server.stop('SIGKILL')));
  }

  async restartKilled(): Promise<void> {
    await Promise.all([...this.killed].map((server) => this.startServer(server)));
  }

  /** Runs a `kindling` command on the first process's host. */
  run(args: string[]): Promise<Outcome> {
    const [server] = this.servers;
    if (!server) throw new Error('The installation has not started.');
    return server.run(args);
  }

  /** On a connection of its own, which no earlier fault can have broken. */
  async query<Row extends object>(text: string, values?: unknown[]): Promise<Row[]> {
    const client = new pg.Client(this.postgres.url);
    await client.connect();
    const { rows } = await client.query<Row>(text, values).finally(() => client.end());
    return rows;
  }

  async dispose(): Promise<void> {
    this.disposed = true;
    await this.kill();
    const parts = [...this.servers, this.nginx, this.seaweed, this.postgres];
    await Promise.all(parts.map(async (part) => part?.dispose()));
  }

  private settings(): Environment {
    return {
      ...this.seaweed.settings(),
      DATABASE_URL: this.postgres.url,
      ...(this.relays && { DATABASE_URL: this.relays.database.url, S3_URL: this.relays.storage.url }),
      SMTP_URL: this.mail.url,
      SECRET_KEY: randomBytes(32).toString('base64'),
      TRUSTED_PROXIES: '1',
      // So a provider's news may reach either process, as a real one's does.
      VEROTEL_URL: `${this.origin}/demo/verotel`,
      YOURSAFE_URL: `${this.origin}/demo/yoursafe`,
      PAYPAL_URL: `${this.origin}/demo/paypal`,
      YOURSAFE_SHOP_ID: '2000',
      YOURSAFE_SIGNATURE_KEY: 'drill',
      PAYPAL_CLIENT_ID: 'drill',
      PAYPAL_CLIENT_SECRET: 'drill',
      PAYPAL_WEBHOOK_ID: 'DRILL',
    };
  }

  private async startServer(server: Server, attempts = START_ATTEMPTS): Promise<void> {
    if (this.disposed) return;
    const { port } = server;
    try {
      await server.start();
    } catch (error) {
      if (attempts === 1 || !SLOW_STORE.test(String(error))) throw error;
      return this.startServer(server, attempts - 1);
    }
    // A start takes its port from the site's address, which names the process that started last.
    server.port = port;
    this.killed.delete(server);
    void server.ended?.then(({ stderr }) => {
      if (!this.killed.has(server)) this.crashes.push(stderr);
    });
  }
}
