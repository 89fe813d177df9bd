import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { freePorts, MailServer, Nginx, Postgres } from '../cluster';
import { KINDLING, Program, ROOT } from '../fixtures/program';
import { Server, temporaryFolder } from '../fixtures/server';
import { commandsUnder } from './manual';
import { Systemd } from './systemd';

export const SHOP = { id: '4711', key: 'the-signature-key-of-the-shop' };

/** A host as step 1 of docs/deploying.md leaves it, on loopback, with the outside services that it needs. */
export class Host {
  readonly postgres = new Postgres();
  readonly mail = new MailServer();
  nginx!: Nginx;
  systemd!: Systemd;
  origin = '';
  /** The ports of the processes. */
  upstreams: number[] = [];
  private folder = '';
  private verotel: Server | undefined;
  private preamble = '';
  /** What the manual says, and what stands for it here. */
  private replacements: [string, string][] = [];

  async start(): Promise<void> {
    this.folder = await temporaryFolder();
    const [port = 0, ...upstreams] = await freePorts(3);
    this.origin = `https://localhost:${port}`;
    this.upstreams = upstreams;
    const tls = await this.makeCertificate();
    const [verotelUrl] = await Promise.all([
      this.startVerotel(tls.certificate),
      this.postgres.start(),
      this.mail.start(),
    ]);

    const DATA_DIR = join(this.folder, 'data');
    this.nginx = new Nginx({ port, upstreams, tls });
    this.systemd = new Systemd(this.folder, { DATA_DIR, METRICS_PORT: '0' });
    this.preamble = `
      export DATA_DIR='${DATA_DIR}' VEROTEL_URL=${verotelUrl}
      DEPLOY='${join(ROOT, 'deploy')}'
      kindling() { '${process.execPath}' '${KINDLING}' "$@"; }
      ${await this.systemd.start()}`;
    this.replacements = [
      ['3001 3002', upstreams.join(' ')],
      ['kindling@3001 kindling@3002', upstreams.map((upstream) => `kindling@${upstream}`).join(' ')],
      ['runuser -u postgres -- psql', `psql ${this.postgres.url}`],
      ['127.0.0.1:5432/', `${new URL(this.postgres.url).host}/`],
      ['smtps://user:password@smtp.example.net:465', this.mail.url],
      ['https://example.com', this.origin],
      ['/etc/systemd/system/', this.folder],
    ];
  }

  /** Runs the manual's commands under these headings in one shell, and gives what they print. */
  async follow(...headings: string[]): Promise<string> {
    const written = (await Promise.all(headings.map(commandsUnder))).join('');
    const commands = this.replacements.reduce((text, [from, to]) => text.replaceAll(from, to), written);
    return this.run('bash', ['-ec', `${this.preamble}\n${commands}`]);
  }

  sql(statement: string): Promise<string> {
    const database = new URL('/kindling', this.postgres.url).href;
    return this.run('psql', [database, '--no-align', '--tuples-only', '--command', statement]);
  }

  async dispose(): Promise<void> {
    await Promise.allSettled([this.nginx.dispose(), this.systemd.dispose(), this.verotel?.dispose()]);
    await Promise.all([this.postgres.dispose(), this.mail.stop()]);
    await rm(this.folder, { recursive: true, force: true });
  }

  private async run(file: string, args: string[]): Promise<string> {
    const options = { cwd: this.folder, env: { PATH: process.env.PATH } };
    const { code, stdout, stderr } = await new Program(file, args, options).ended;
    expect(code, `${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
    return stdout;
  }

  private async makeCertificate(): Promise<{ certificate: string; key: string }> {
    const [certificate, key] = [join(this.folder, 'fullchain.pem'), join(this.folder, 'privkey.pem')];
    const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost';
    await this.run('openssl', [...request.split(' '), '-out', certificate, '-keyout', key]);
    return { certificate, key };
  }

  /** A demo beside the site lends its stand-in, which sends postbacks to the origin of its `VEROTEL_URL`. */
  private async startVerotel(certificate: string): Promise<string> {
    this.verotel = await Server.create({
      env: {
        VEROTEL_URL: `${this.origin}/demo/verotel`,
        VEROTEL_SHOP_ID: SHOP.id,
        VEROTEL_SIGNATURE_KEY: SHOP.key,
        NODE_EXTRA_CA_CERTS: certificate,
      },
    });
    await this.verotel.start();
    return `http://127.0.0.1:${this.verotel.port}/demo/verotel`;
  }
}
