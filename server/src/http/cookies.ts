import type { FastifyReply } from 'fastify';
import { SECOND } from '../base/clock';
import type { Site } from '../sites/site';

/** Sets a cookie that scripts cannot read, unless it says so. Its lifetime is in milliseconds; with none, it lasts the visit. */
export function setCookie(
  reply: FastifyReply,
  site: Site,
  cookie: { name: string; value: string; lifetime: number | undefined; readable?: boolean },
): void {
  reply.setCookie(cookie.name, cookie.value, {
    path: '/',
    httpOnly: !cookie.readable,
    sameSite: 'lax',
    secure: site.origin.startsWith('https:'),
    ...(cookie.lifetime !== undefined && { maxAge: cookie.lifetime / SECOND }),
  });
}

export function clearCookie(reply: FastifyReply, name: string): void {
  reply.clearCookie(name, { path: '/' });
}
