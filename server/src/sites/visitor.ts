import type { FastifyRequest } from 'fastify';
import type { Member } from '../accounts/member';
import type { SiteServices, Visitor } from '../http/context';
import { languageFor } from '../languages/choice';
import type { Site } from './site';

function locate({ site, config }: SiteServices, request: FastifyRequest): string {
  const header = config.COUNTRY_HEADER && request.headers[config.COUNTRY_HEADER];
  return typeof header === 'string' && /^[a-z]{2}$/i.test(header)
    ? header.toUpperCase()
    : site.settings.countries[0];
}

export function describeVisitor(ctx: SiteServices, request: FastifyRequest, member: Member | null): Visitor {
  // Only the host name comes from the request, and it is one of the site's own.
  const origin = new URL(ctx.site.origin);
  origin.hostname = request.hostname;
  return {
    origin: origin.origin,
    country: locate(ctx, request),
    language: languageFor(ctx.site, request, member),
  };
}

/** The visitor's country if the site serves it, else the site's first. */
export function servedCountry(site: Site, country: string): string {
  return site.settings.countries.includes(country) ? country : site.settings.countries[0];
}
