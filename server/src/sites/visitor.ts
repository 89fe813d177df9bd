import type { FastifyRequest } from 'fastify';
import type { Member } from '../accounts/member';
import type { SiteServices, Visitor } from '../http/context';
import { languageFor } from '../languages/choice';
import { sourceOf } from '../tracking/source';
import type { Site } from './site';

/** A CDN sends XX for an address that it cannot place. */
function asCountry(code: unknown): string | undefined {
  return typeof code === 'string' && /^(?!xx)[a-z]{2}$/i.test(code) ? code.toUpperCase() : undefined;
}

function locate({ site, config }: SiteServices, request: FastifyRequest): string {
  return (
    asCountry(config.COUNTRY_HEADER && request.headers[config.COUNTRY_HEADER]) ??
    asCountry(request.server.countryOfAddress(request.ip)) ??
    site.settings.countries[0]
  );
}

export function describeVisitor(ctx: SiteServices, request: FastifyRequest, member: Member | null): Visitor {
  // Only the host name comes from the request, and it is one of the site's own.
  const origin = new URL(ctx.site.origin);
  origin.hostname = request.hostname;
  return {
    origin: origin.origin,
    country: locate(ctx, request),
    language: languageFor(ctx.site, request, member),
    source: sourceOf(request),
  };
}

/** The visitor's country if the site serves it, else the site's first. */
export function servedCountry(site: Site, country: string): string {
  return site.settings.countries.includes(country) ? country : site.settings.countries[0];
}
