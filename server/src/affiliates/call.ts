import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { SECOND } from '../base/clock';
import { checkedAddresses, ForbiddenAddress, resolveByDns, type Resolver } from './guard';

const TIME_LIMIT = 10 * SECOND;
const MAX_REDIRECTS = 3;
const REDIRECTS = [301, 302, 303, 307, 308];
const EXCERPT_BYTES = 200;

const TROUBLES: Partial<Record<string, string>> = {
  ENOTFOUND: 'The host name does not exist.',
  ECONNREFUSED: 'The host refused the connection.',
  ECONNRESET: 'The host broke off the connection.',
};

export interface Attempt {
  result: 'delivered' | 'failed' | 'forbidden';
  /** For the log. */
  outcome: string;
}

interface CallOptions {
  allowed: readonly string[];
  resolve?: Resolver;
  signal?: AbortSignal;
}

function get(url: URL, addresses: string[], signal: AbortSignal): Promise<IncomingMessage> {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  const lookup: LookupFunction = (_hostname, _options, done) => setImmediate(done, null, found);
  const headers = { 'user-agent': 'Kindling postback' };
  // With no agent, no connection is taken from a pool that this check did not fill.
  const options = { lookup, autoSelectFamily: true, agent: false, headers, signal };
  return new Promise((resolve, reject) => {
    (url.protocol === 'https:' ? https : http).get(url, options, resolve).on('error', reject);
  });
}

async function excerptOf(response: IncomingMessage): Promise<string> {
  let read = Buffer.alloc(0);
  for await (const chunk of response) {
    read = Buffer.concat([read, chunk as Buffer]);
    if (read.length >= EXCERPT_BYTES) break;
  }
  return read.toString('utf8', 0, EXCERPT_BYTES).replace(/[\p{Cc}\s]+/gu, ' ');
}

async function follow(
  address: string,
  { allowed, resolve, signal }: Required<CallOptions>,
): Promise<Attempt> {
  let url = new URL(address);
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await get(url, await checkedAddresses(url, allowed, resolve), signal);
    const { statusCode = 0, headers } = response;
    if (!REDIRECTS.includes(statusCode) || !headers.location) {
      // The status says whether it arrived, also if the rest of the answer is lost.
      const excerpt = await excerptOf(response).catch(() => '');
      const result = statusCode >= 200 && statusCode < 300 ? 'delivered' : 'failed';
      return { result, outcome: `HTTP ${statusCode} ${excerpt.trim()}`.trim() };
    }
    response.destroy();
    url = new URL(headers.location, url);
  }
  return { result: 'failed', outcome: `More than ${MAX_REDIRECTS} redirects.` };
}

/** Makes one GET, and never throws. The time limit covers look-ups and redirects too. */
export async function callReceiver(
  address: string,
  { allowed, resolve = resolveByDns, signal = AbortSignal.timeout(TIME_LIMIT) }: CallOptions,
): Promise<Attempt> {
  const resolveInTime: Resolver = (hostname) =>
    Promise.race([resolve(hostname), once(signal, 'abort').then(() => [])]);
  try {
    return await follow(address, { allowed, resolve: resolveInTime, signal });
  } catch (error) {
    if (error instanceof ForbiddenAddress) return { result: 'forbidden', outcome: error.message };
    if (signal.aborted) return { result: 'failed', outcome: 'No answer in time.' };
    const { code = 'no address' } = error as NodeJS.ErrnoException;
    return { result: 'failed', outcome: TROUBLES[code] ?? `The host could not be reached (${code}).` };
  }
}
