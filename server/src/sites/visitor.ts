import { DEFAULT_LANGUAGE, languageOf, type Language } from '@kindling/shared/rules';
import type { FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import type { Member } from '../accounts/member';
import { isTranslated } from '../base/messages';
import type { SiteServices, Visitor } from '../http/context';
import type { Site } from './site';

const LOCALE_COOKIE = 'locale';

function chooseLanguage(site: Site, request: FastifyRequest, member: Member | null): Language {
  const wishes = [
    request.cookies[LOCALE_COOKIE],
    member?.account.language,
    site.settings.domain_language,
    ...new Negotiator(request).languages(),
  ];
  return wishes.map(languageOf).find((language) => language && isTranslated(language)) ?? DEFAULT_LANGUAGE;
}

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
    language: chooseLanguage(ctx.site, request, member),
  };
}

/** The visitor's country if the site serves it, else the site's first. */
export function servedCountry(site: Site, country: string): string {
  return site.settings.countries.includes(country) ? country : site.settings.countries[0];
}
