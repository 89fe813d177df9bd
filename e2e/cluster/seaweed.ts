import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findProgram, freePorts } from '@kindling/tooling/programs';
import { AwsClient } from 'aws4fetch';
import type { Program } from '../fixtures/program';
import { temporaryFolder } from '../fixtures/server';
import { isListening, startDaemon } from './daemon';

const KEY = { accessKeyId: 'kindling', secretAccessKey: 'only-for-tests' };
const BUCKET = 'kindling';
const PARTS = ['s3', 'master', 'volume', 'filer'] as const;
const LOOPBACK = '127.0.0.1';

const IDENTITY = {
  name: 'kindling',
  credentials: [{ accessKey: KEY.accessKeyId, secretKey: KEY.secretAccessKey }],
  actions: ['Admin', 'Read', 'Write', 'List'],
};

type Part = (typeof PARTS)[number];
type Flags = Record<string, string | number | boolean>;

export type S3Settings = Record<'S3_URL' | 'S3_ACCESS_KEY_ID' | 'S3_SECRET_ACCESS_KEY', string>;

/** A throw-away S3 store on loopback, with one bucket. It keeps its ports and files over a stop and a start. */
export class Seaweed {
  private readonly client = new AwsClient({ ...KEY, service: 's3', retries: 0 });
  private folder = '';
  private ports: number[] = [];
  private core: Program | undefined;
  private gateway: Program | undefined;

  /** What to install, if its program is not here. */
  static missing(): string | undefined {
    return findProgram('weed')
      ? undefined
      : 'SeaweedFS is not installed. Run `micromamba create -p ~/seaweed -c conda-forge seaweedfs`, and put ~/seaweed/bin on the PATH.';
  }

  get origin(): string {
    return `http://${LOOPBACK}:${this.portsOf('s3')[0]}`;
  }

  /** A server's settings for this store. Those with different prefixes do not see each other's files. */
  settings(prefix = 'files'): S3Settings {
    return {
      S3_URL: `${this.origin}/${BUCKET}/${prefix}`,
      S3_ACCESS_KEY_ID: KEY.accessKeyId,
      S3_SECRET_ACCESS_KEY: KEY.secretAccessKey,
    };
  }

  /** Takes some 18 seconds unless only the gateway was stopped: a new master holds writes back for 15. */
  async start(): Promise<void> {
    if (!this.folder) {
      this.folder = await temporaryFolder();
      this.ports = await freePorts(2 * PARTS.length);
      await writeFile(join(this.folder, 's3.json'), JSON.stringify({ identities: [IDENTITY] }));
    }
    const [filer, filerGrpc] = this.portsOf('filer');
    const coreFlags = {
      dir: this.folder,
      ip: LOOPBACK,
      filer: true,
      'filer.localSocket': join(this.folder, 'filer.sock'),
      'master.peers': 'none',
      'master.telemetry': false,
      'master.volumeSizeLimitMB': 1024,
      'volume.max': 100,
      'volume.minFreeSpace': '10MiB',
      ...this.portFlags('master', 'master.'),
      ...this.portFlags('volume', 'volume.'),
      ...this.portFlags('filer', 'filer.'),
    };
    this.core ??= await this.run('server', coreFlags, () => isListening(filerGrpc));
    const gatewayFlags = {
      filer: `${LOOPBACK}:${filer}.${filerGrpc}`,
      config: 's3.json',
      localSocket: join(this.folder, 's3.sock'),
      'port.iceberg': 0,
      ...this.portFlags('s3'),
    };
    this.gateway = await this.run('s3', gatewayFlags, () => this.takesFiles());
  }

  /** Kills the process that speaks S3, or also the one that holds the files. */
  async stop(what: 'gateway' | 'all' = 'gateway'): Promise<void> {
    await this.gateway?.stop('SIGKILL');
    if (what === 'gateway') return;
    await this.core?.stop('SIGKILL');
    this.core = undefined;
  }

  async dispose(): Promise<void> {
    await this.stop('all');
    if (!this.folder) return;
    // No setting moves these.
    const sockets = PARTS.map((part) => `/tmp/seaweedfs-${part}-grpc-${this.portsOf(part)[1]}.sock`);
    for (const path of [this.folder, ...sockets]) await rm(path, { recursive: true, force: true });
  }

  private portsOf(part: Part): [http: number, grpc: number] {
    const [http = 0, grpc = 0] = this.ports.slice(2 * PARTS.indexOf(part));
    return [http, grpc];
  }

  private portFlags(part: Part, prefix = ''): Flags {
    const [http, grpc] = this.portsOf(part);
    return { [`${prefix}port`]: http, [`${prefix}port.grpc`]: grpc };
  }

  private run(command: string, flags: Flags, isReady: () => Promise<boolean>): Promise<Program> {
    const weed = findProgram('weed');
    if (!weed) throw new Error(Seaweed.missing());
    const args = Object.entries({ 'ip.bind': LOOPBACK, ...flags }).map(
      ([name, value]) => `-${name}=${value}`,
    );
    return startDaemon([weed, command, ...args], { cwd: this.folder, env: { HOME: this.folder } }, isReady);
  }

  private async takesFiles(): Promise<boolean> {
    const put = async (path: string, body?: string): Promise<boolean> => {
      const signal = AbortSignal.timeout(1000);
      const response = await this.client.fetch(`${this.origin}/${path}`, { method: 'PUT', body, signal });
      await response.arrayBuffer();
      return response.ok;
    };
    await put(BUCKET);
    // The very first write is not held back.
    return (await put(`${BUCKET}/probe`, 'first')) && put(`${BUCKET}/probe`, 'second');
  }
}
