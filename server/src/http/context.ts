import type { Language } from '@kindling/shared/rules';
import type { FastifyRequest } from 'fastify';
import { authenticate, type LoggedInMember } from '../accounts/logins';
import type { Member } from '../accounts/member';
import { Refusal } from '../base/refusal';
import type { Services } from '../base/services';
import type { Site } from '../sites/site';
import { describeVisitor } from '../sites/visitor';
import type { Source } from '../tracking/source';

export interface SiteServices extends Services {
  site: Site;
}

export interface Visitor {
  /** The site's origin as this request names it: on an alias, that is where the login cookie is. */
  origin: string;
  country: string;
  language: Language;
  /** The tracking values of the link that first brought them. */
  source: Source | undefined;
}

/** A request to a site, by a member or by someone who is logged out. */
export interface SiteContext extends SiteServices {
  visitor: Visitor;
  member: LoggedInMember | null;
}

/** What a command needs to act for a member. */
export interface MemberServices extends SiteServices {
  member: Member;
}

export interface MemberContext extends SiteContext {
  member: LoggedInMember;
}

declare module 'fastify' {
  interface FastifyInstance {
    services: Services;
    findSite(hostname: string): Promise<Site | undefined>;
  }
  interface FastifyRequest {
    /** Set once `siteContext` has run. */
    known?: SiteContext;
  }
}

/** Finds the request's site by its host, and its member by its cookie. */
export async function siteContext(request: FastifyRequest): Promise<SiteContext> {
  if (request.known) return request.known;
  const site = await request.server.findSite(request.hostname);
  if (!site) throw new Refusal(404, 'unknown_site');
  const services = { ...request.server.services, log: request.log, site };
  const member = await authenticate(services, request);
  request.known = { ...services, member, visitor: describeVisitor(services, request, member) };
  return request.known;
}

export async function memberContext(request: FastifyRequest): Promise<MemberContext> {
  const ctx = await siteContext(request);
  if (!ctx.member) throw new Refusal(403, 'authentication_required');
  return ctx as MemberContext;
}
