import { chmod, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findProgram } from '@kindling/tooling/programs';
import { ROOT, type Program } from '../fixtures/program';
import { temporaryFolder } from '../fixtures/server';
import { isListening, startDaemon } from './daemon';

export interface NginxOptions {
  port: number;
  /** The ports of the server processes. */
  upstreams: number[];
  /** The paths of a certificate and its key. Without them, it speaks plain HTTP. */
  tls?: { certificate: string; key: string };
}

const findNginx = (): string | undefined => findProgram('nginx', ['/usr/sbin']);

/** The shipped configuration, with only its ports, paths and certificate changed. */
function moved(shipped: string, folder: string, { port, upstreams, tls }: NginxOptions): string {
  const changes: [RegExp, string][] = [
    [
      /(?: *server 127\.0\.0\.1:\d+(.*)\n)+/,
      upstreams.map((upstream) => `server 127.0.0.1:${upstream}$1\n`).join(''),
    ],
    [/listen 80;/, `listen unix:${folder}/redirect.sock;`],
    [/listen 443(.*);/, `listen 127.0.0.1:${port}${tls ? '$1' : ''};`],
    [/ssl_certificate .*/, tls ? `ssl_certificate ${tls.certificate};` : ''],
    [/ssl_certificate_key .*/, tls ? `ssl_certificate_key ${tls.key};` : ''],
    [/\/var\/log\/nginx/g, folder],
  ];
  return changes.reduce((text, [pattern, replacement]) => {
    if (text.search(pattern) < 0) throw new Error(`deploy/nginx.conf no longer holds ${pattern}.`);
    return text.replace(pattern, replacement);
  }, shipped);
}

/** nginx on loopback, as `deploy/nginx.conf` sets it up. */
export class Nginx {
  private folder = '';
  private program: Program | undefined;

  constructor(private readonly options: NginxOptions) {}

  /** What to install, if its program is not here. */
  static missing(): string | undefined {
    return findNginx() ? undefined : 'nginx is not installed. On Debian: apt-get install nginx';
  }

  async start(): Promise<void> {
    const nginx = findNginx();
    if (!nginx) throw new Error(Nginx.missing());
    this.folder ||= await temporaryFolder();
    // Started by root, its workers run as another user.
    await chmod(this.folder, 0o755);
    const shipped = await readFile(join(ROOT, 'deploy/nginx.conf'), 'utf8');
    const spools = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
    const file = join(this.folder, 'nginx.conf');
    await writeFile(
      file,
      `daemon off; pid nginx.pid; worker_rlimit_nofile 32768;
       events { worker_connections 32768; }
       http {
         ${spools.map((name) => `${name}_temp_path ${name};`).join(' ')}
         ${moved(shipped, this.folder, this.options)}
       }`,
    );
    const command = [nginx, '-p', this.folder, '-c', file, '-e', 'stderr'];
    this.program = await startDaemon(command, { cwd: this.folder }, () => isListening(this.options.port));
  }

  /** A line of JSON for each request so far. */
  accessLog(): Promise<string> {
    return readFile(join(this.folder, 'kindling.log'), 'utf8');
  }

  async stop(): Promise<void> {
    await this.program?.stop();
  }

  async dispose(): Promise<void> {
    await this.stop();
    if (this.folder) await rm(this.folder, { recursive: true, force: true });
  }
}
