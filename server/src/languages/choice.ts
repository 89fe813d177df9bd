import { DEFAULT_LANGUAGE, languageOf, LOCALE_COOKIE, type Language } from '@kindling/shared/rules';
import { eq } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import type { Member } from '../accounts/member';
import { accounts } from '../accounts/tables';
import { DAY } from '../base/clock';
import type { SiteContext } from '../http/context';
import { setCookie } from '../http/cookies';
import type { Site } from '../sites/site';

const COOKIE_LIFETIME = 365 * DAY;

export function browserLanguage(request: FastifyRequest): Language | undefined {
  return new Negotiator(request).languages().map(languageOf).find(Boolean);
}

export function languageFor(site: Site, request: FastifyRequest, member: Member | null): Language {
  const wishes = [request.cookies[LOCALE_COOKIE], member?.account.language, site.settings.domain_language];
  return wishes.map(languageOf).find(Boolean) ?? browserLanguage(request) ?? DEFAULT_LANGUAGE;
}

/** For this browser, and for a member also for their mail, their push and their other devices. */
export async function chooseLanguage(
  { db, site, member }: SiteContext,
  language: Language,
  reply: FastifyReply,
): Promise<void> {
  if (member) await db.update(accounts).set({ language }).where(eq(accounts.id, member.id));
  setCookie(reply, site, { name: LOCALE_COOKIE, value: language, lifetime: COOKIE_LIFETIME, readable: true });
}
