import { and, eq, gt } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DAY, fromNow, MINUTE } from '../base/clock';
import { endStreamsOfLogin } from '../base/events';
import { hashToken, randomToken } from '../base/tokens';
import type { SiteContext, SiteServices } from '../http/context';
import { clearCookie, setCookie } from '../http/cookies';
import { restoreIfDeleted } from '../leaving/restore';
import { profiles } from '../members/tables';
import type { Member } from './member';
import { accounts, logins } from './tables';

export const LOGIN_COOKIE = 'kindling_login';

const LOGIN_LIFETIME = 30 * DAY;
/** Search is ordered by activity, and writing it more often would churn its indexes. */
const ACTIVITY_PRECISION = 5 * MINUTE;

export interface LoggedInMember extends Member {
  login: number;
}

export async function authenticate(
  ctx: SiteServices,
  request: FastifyRequest,
): Promise<LoggedInMember | null> {
  const token = request.cookies[LOGIN_COOKIE];
  if (!token) return null;

  const now = ctx.clock.now();
  const [member] = await ctx.db
    .select({ id: accounts.id, login: logins.id, account: accounts, profile: profiles })
    .from(logins)
    .innerJoin(accounts, eq(accounts.id, logins.accountId))
    .innerJoin(profiles, eq(profiles.id, accounts.id))
    .where(
      and(
        eq(logins.tokenHash, hashToken(token)),
        gt(logins.expiresAt, now),
        eq(accounts.siteId, ctx.site.id),
      ),
    );
  if (!member) return null;

  if (member.profile.activeAt < fromNow(ctx.clock, -ACTIVITY_PRECISION)) {
    await ctx.db.update(profiles).set({ activeAt: now }).where(eq(profiles.id, member.id));
  }
  return member;
}

async function endLogin(ctx: SiteContext): Promise<void> {
  if (!ctx.member) return;
  await ctx.db.delete(logins).where(eq(logins.id, ctx.member.login));
  await endStreamsOfLogin(ctx, ctx.member.id, ctx.member.login);
}

/** Logs this browser in, in place of whoever was logged in on it. */
export async function logIn(ctx: SiteContext, accountId: number, reply: FastifyReply): Promise<void> {
  await restoreIfDeleted(ctx, accountId);
  await endLogin(ctx);
  const token = randomToken();
  await ctx.db.insert(logins).values({
    accountId,
    tokenHash: hashToken(token),
    createdAt: ctx.clock.now(),
    expiresAt: fromNow(ctx.clock, LOGIN_LIFETIME),
  });
  setCookie(reply, ctx.site, { name: LOGIN_COOKIE, value: token, lifetime: LOGIN_LIFETIME });
}

export async function logOut(ctx: SiteContext, reply: FastifyReply): Promise<void> {
  await endLogin(ctx);
  clearCookie(reply, LOGIN_COOKIE);
}
