import type { FastifyReply, FastifyRequest } from 'fastify';
import { DAY } from '../base/clock';
import { setCookie } from '../http/cookies';

/** The tracking values of a link, by name. */
export type Source = Record<string, string>;

const SOURCE_COOKIE = 'kindling_source';
/** In the order in which they get the cookie's room, ahead of any `utm_` value. */
const AFFILIATE_NAMES = ['network', 'clickid', 'ref', 'sub1', 'sub2', 'sub3'];
export const CAMPAIGN_NAME = /^utm_\w{1,30}$/;
const MAX_VALUE_LENGTH = 255;
/** A browser drops a cookie of over 4096 bytes, and base64 adds a third. */
const MAX_SOURCE_BYTES = 2400;

function isTrackingName(name: string): boolean {
  return AFFILIATE_NAMES.includes(name) || CAMPAIGN_NAME.test(name);
}

function tidy(value: string | null): string {
  const printable = (value ?? '').replace(/\p{Cc}/gu, '').trim();
  return Array.from(printable).slice(0, MAX_VALUE_LENGTH).join('');
}

/** Refuses nothing: a value is cut to size, or left out if there is no room for it. */
function readSource(query: string): Source | undefined {
  const given = new URLSearchParams(query);
  const source: Source = {};
  for (const name of new Set([...AFFILIATE_NAMES, ...[...given.keys()].filter(isTrackingName)])) {
    const value = tidy(given.get(name));
    const fits = new URLSearchParams({ ...source, [name]: value }).toString().length <= MAX_SOURCE_BYTES;
    if (value && fits) source[name] = value;
  }
  return Object.keys(source).length > 0 ? source : undefined;
}

/** The cookie is read as strictly as a link, since its owner can write anything into it. */
export function sourceOf(request: FastifyRequest): Source | undefined {
  // A request that is refused before its hooks have run has no cookies yet.
  const cookie = (request.cookies as FastifyRequest['cookies'] | null)?.[SOURCE_COOKIE];
  return cookie ? readSource(Buffer.from(cookie, 'base64url').toString()) : undefined;
}

/** Any page, and the call that carries a page's query. Not a file, whose answer caches may share. */
function isEntry(method: string, path: string): boolean {
  if (method !== 'GET') return false;
  return path.startsWith('/api/') ? path === '/api/settings.php' : !/\.\w+$/.test(path);
}

/** Remembers the tracking values of an entry address, unless the visitor has some already. */
export async function noteFirstTouch(request: FastifyRequest, reply: FastifyReply): Promise<void> {
  const [, path = '', query = ''] = /^([^?]*)\?(.*)$/.exec(request.url) ?? [];
  if (!query || !isEntry(request.method, path)) return;
  // No later check gets to refuse a paid click for them.
  request.query = Object.fromEntries(
    Object.entries(request.query as object).filter(([name]) => !isTrackingName(name)),
  );

  const source = sourceOf(request) ? undefined : readSource(query);
  const site = source && (await request.server.findSite(request.hostname));
  if (!site) return;

  const value = Buffer.from(new URLSearchParams(source).toString()).toString('base64url');
  setCookie(reply, site, {
    name: SOURCE_COOKIE,
    value,
    lifetime: site.settings.attribution_days * DAY || undefined,
  });
  // It counts for this request too, and for the calls that a page makes with its headers.
  request.cookies[SOURCE_COOKIE] = value;
  request.headers.cookie = [`${SOURCE_COOKIE}=${value}`, request.headers.cookie].filter(Boolean).join('; ');
}
