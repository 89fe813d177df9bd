import type { FastifyRequest } from 'fastify';
import { Refusal } from '../base/refusal';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route proves its caller in another way than by cookie, so other sites may send to it. */
    crossSite?: boolean;
  }
}

function isForeign(request: FastifyRequest): boolean {
  const { origin, 'sec-fetch-site': fetchSite } = request.headers;
  // `same-site` is foreign too: two sites may be subdomains of one domain.
  if (fetchSite !== undefined && fetchSite !== 'same-origin' && fetchSite !== 'none') return true;
  if (origin === undefined) return false;
  return !URL.canParse(origin) || new URL(origin).host !== request.host.toLowerCase();
}

/** Refuses a request that a browser makes for another site. Programs send neither header, and pass. */
export function requireSameOrigin(request: FastifyRequest): void {
  if (isForeign(request)) throw new Refusal(403, 'cross_site');
}

export function guardWrites(request: FastifyRequest): void {
  const reads = ['GET', 'HEAD', 'OPTIONS'].includes(request.method);
  if (!reads && !request.routeOptions.config.crossSite) requireSameOrigin(request);
}
