import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { Chance } from './schedule';

const ANSWER_LIMIT_MS = 60_000;
const PERSISTENCE_MS = 180_000;
const LONGEST_PAUSE_MS = 3200;
/** A kill seldom falls between a commit and its answer, so some answers are thrown away on purpose. */
const SHARE_OF_LOST_ANSWERS = 0.05;
/** The site's word for a payment provider that is away. */
const PROVIDER_AWAY = 424;

/** What all members have met. */
export class Answers {
  unavailable = 0;
  repeated = 0;
  /** Answers that no fault excuses. */
  readonly wrong: string[] = [];
}

export interface Answer {
  status: number;
  headers: Headers;
  bytes: Buffer;
}

export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Keeps cookies, and repeats a request under one idempotency key until it is taken or refused. */
export class Browser {
  private readonly cookies = new Map<string, string>();

  constructor(
    private readonly origin: string,
    private readonly answers: Answers,
    private readonly chance: Chance,
  ) {}

  /** One attempt. Every address leads to nginx, also one that names a process's own port. */
  fetch(address: string, init: RequestInit & { headers?: Record<string, string> } = {}): Promise<Response> {
    const { pathname, search } = new URL(address, this.origin);
    const cookie = [...this.cookies.values()].join('; ');
    const headers = { ...init.headers, cookie };
    return fetch(this.origin + pathname + search, { ...init, headers, redirect: 'manual' });
  }

  async json<T>(address: string, body?: object): Promise<T> {
    const { bytes } = await this.send(address, body);
    return JSON.parse(bytes.toString() || '{}') as T;
  }

  /** A POST if there is a body. Throws `Refused` for a 4xx. */
  async send(address: string, content?: object): Promise<Answer> {
    const isForm = content instanceof FormData || content instanceof URLSearchParams;
    const init = content && {
      method: 'POST',
      body: isForm ? content : JSON.stringify(content),
      headers: { 'idempotency-key': randomUUID(), ...(!isForm && { 'content-type': 'application/json' }) },
    };
    const name = `${content ? 'POST' : 'GET'} ${new URL(address, this.origin).pathname}`;
    const deadline = Date.now() + PERSISTENCE_MS;
    for (let retries = 0; Date.now() < deadline; retries++) {
      const answer = await this.attempt(name, address, init);
      const lost = content && this.cookies.size > 0 && this.chance() < SHARE_OF_LOST_ANSWERS;
      if (answer && !lost && answer.status < 500 && answer.status !== PROVIDER_AWAY)
        return this.take(name, answer);
      this.answers.repeated++;
      const asked = Number(answer?.headers.get('retry-after') ?? 0) * 1000;
      await pause(Math.min(Math.max(asked, 200 * 2 ** retries), LONGEST_PAUSE_MS));
    }
    throw new Error(`${name} was tried in vain for ${PERSISTENCE_MS / 1000} seconds.`);
  }

  private async attempt(name: string, address: string, init: object = {}): Promise<Answer | undefined> {
    const signal = AbortSignal.timeout(ANSWER_LIMIT_MS);
    try {
      const response = await this.fetch(address, { ...init, signal });
      const { status, headers } = response;
      if (status === 500) this.answers.wrong.push(`${name} was answered with 500.`);
      if (status === 503 && !headers.has('retry-after'))
        this.answers.wrong.push(`${name} got a 503 without Retry-After.`);
      if (status === 503) this.answers.unavailable++;
      return { status, headers, bytes: Buffer.from(await response.arrayBuffer()) };
    } catch {
      if (signal.aborted) this.answers.wrong.push(`${name} hung.`);
      return undefined;
    }
  }

  private take(name: string, answer: Answer): Answer {
    const { status, headers, bytes } = answer;
    if (status >= 400)
      throw new Refused(status, `${name} was refused with ${status}: ${bytes.toString().slice(0, 200)}`);
    for (const line of headers.getSetCookie()) {
      this.cookies.set(line.replace(/=.*/, ''), line.replace(/;.*/, ''));
    }
    return answer;
  }
}
