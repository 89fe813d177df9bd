import { createHash } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { SECOND } from '../clock';
import { Outage } from '../outage';

export interface S3Credentials {
  accessKeyId: string;
  secretAccessKey: string;
  /** Without it, the host's name tells the region, or else it is us-east-1. */
  region: string | undefined;
}

export interface S3Answer {
  headers: Headers;
  body: Buffer;
  /** Such as `NoSuchKey`, if the store refused. */
  refusal: string | undefined;
}

interface S3Request {
  method: 'GET' | 'PUT' | 'DELETE';
  body?: Uint8Array | string;
  headers?: Record<string, string>;
}

const RETRY_PAUSES = [SECOND / 10, SECOND / 2];
/** How long the store may take to answer, on top of the time that the bytes take at the slowest pace. */
const PATIENCE = 5 * SECOND;
const SLOWEST_BYTES_A_SECOND = 500_000;

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** The texts of the elements with a name. S3's answers are flat enough to need no parser. */
export function textsOf(xml: Buffer, name: string): string[] {
  return [...xml.toString().matchAll(new RegExp(`<${name}>([^<]*)</${name}>`, 'g'))].map(([, text = '']) =>
    text.replace(/&(\w+);/g, (whole, entity: string) => ENTITIES[entity] ?? whole),
  );
}

const limitFor = (bytes: number): number => PATIENCE + (bytes / SLOWEST_BYTES_A_SECOND) * SECOND;

function reasonOf(error: unknown): string {
  const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
  return cause?.code ?? cause?.message ?? message;
}

/** Signed requests with a time limit. Each of them can be repeated without harm. */
export class S3Client {
  private readonly signer: AwsClient;
  private silent = false;
  private underWay = 0;

  constructor(credentials: S3Credentials) {
    this.signer = new AwsClient({ ...credentials, service: 's3' });
  }

  /** A silent store is asked one thing at a time: uploads that wait for it would hold every database connection. */
  async send(url: string, request: S3Request): Promise<S3Answer> {
    if (this.silent && this.underWay > 0)
      throw new Outage('The file store does not answer: it is still silent.');
    this.underWay++;
    return this.insist(url, request).finally(() => this.underWay--);
  }

  /** A quick failure is tried again. A silence is not, because a member is waiting. */
  private async insist(url: string, request: S3Request): Promise<S3Answer> {
    for (let retries = 0; ; retries++) {
      const limit = new AbortController();
      try {
        return await this.attempt(url, request, limit);
      } catch (error) {
        const wait = RETRY_PAUSES[retries];
        if (limit.signal.aborted || wait === undefined) {
          throw new Outage(`The file store does not answer: ${reasonOf(error)}.`);
        }
        await pause(wait);
      }
    }
  }

  private async attempt(url: string, request: S3Request, limit: AbortController): Promise<S3Answer> {
    const abortAfter = (bytes: number): NodeJS.Timeout =>
      setTimeout(() => limit.abort(new Error('it took too long')), limitFor(bytes));
    const { method, body = '' } = request;
    const signed = await this.signer.sign(url, {
      method,
      body: request.body as BodyInit | undefined,
      // With the hash, the store refuses content that was damaged on its way.
      headers: {
        ...request.headers,
        'x-amz-content-sha256': createHash('sha256').update(body).digest('hex'),
      },
    });
    let timer = abortAfter(body.length);
    try {
      const response = await fetch(signed, { signal: limit.signal, redirect: 'manual' });
      clearTimeout(timer);
      timer = abortAfter(Number(response.headers.get('content-length')));
      const { ok, status, headers } = response;
      const content = Buffer.from(await response.arrayBuffer());
      if (status >= 500 || status === 429) throw new Error(`status ${status}`);
      const refusal = ok ? undefined : (textsOf(content, 'Code')[0] ?? `status ${status}`);
      return { headers, body: content, refusal };
    } finally {
      clearTimeout(timer);
      this.silent = limit.signal.aborted;
    }
  }
}
