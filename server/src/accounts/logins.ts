import type { Login } from '@kindling/shared/contract';
import { and, desc, eq, gt, ne, sql } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DAY, fromNow, MINUTE } from '../base/clock';
import { gathered, prepared, type Slots } from '../base/database';
import { endStreamsOfLogin } from '../base/events';
import type { Services } from '../base/services';
import { hashToken, randomToken } from '../base/tokens';
import type { MemberContext, SiteContext, SiteServices } from '../http/context';
import { clearCookie, setCookie } from '../http/cookies';
import { restoreIfDeleted } from '../leaving/restore';
import { profiles } from '../members/tables';
import { refuseIfBarred } from '../moderation/bars';
import { noteActivity } from '../overview/activity';
import { mainPhoto, type MainPhoto } from '../photos/presenter';
import { describeDevice, isHandheld } from './device';
import { memberColumns, type Member } from './member';
import { accounts, logins } from './tables';

export const LOGIN_COOKIE = 'kindling_login';

const LOGIN_LIFETIME = 30 * DAY;
/** Search is ordered by activity, and writing it more often would churn its indexes. */
const ACTIVITY_PRECISION = 5 * MINUTE;

export interface LoggedInMember extends Member {
  login: number;
  /** As the request found it. It comes with the login because each page and each poll shows it. */
  photo: MainPhoto | null;
}

const { tokenHash, usedAt, expiresAt } = logins;

const selectLogins = prepared((db, { hashes }: Slots<{ hashes: string[] }>) =>
  db
    .select({
      tokenHash,
      usedAt,
      expiresAt,
      member: { ...memberColumns, login: logins.id, photo: mainPhoto },
    })
    .from(logins)
    .innerJoin(accounts, eq(accounts.id, logins.accountId))
    .innerJoin(profiles, eq(profiles.id, accounts.id))
    // The subquery hides how many there are, or PostgreSQL would plan anew for each short list.
    .where(sql`${tokenHash} = any((select ${hashes}::text[])::text[])`),
);

const findLogin = gathered(async (db, hashes: string[]) => {
  const rows = await selectLogins(db, { hashes });
  return new Map(rows.map((row) => [row.tokenHash, row]));
});

export async function authenticate(
  ctx: SiteServices,
  request: FastifyRequest,
): Promise<LoggedInMember | null> {
  const token = request.cookies[LOGIN_COOKIE];
  if (!token) return null;

  const found = await findLogin(ctx.db, hashToken(token));
  const now = ctx.clock.now();
  if (!found || found.expiresAt <= now || found.member.account.siteId !== ctx.site.id) return null;

  const { member } = found;
  const stale = fromNow(ctx.clock, -ACTIVITY_PRECISION);
  if (found.usedAt < stale)
    await ctx.db.update(logins).set({ usedAt: now }).where(eq(logins.id, member.login));
  if (member.profile.activeAt < stale) await noteActivity(ctx, member.profile, stale);
  return member;
}

export async function listLogins({ db, clock, member }: MemberContext): Promise<Login[]> {
  const rows = await db
    .select()
    .from(logins)
    .where(and(eq(logins.accountId, member.id), gt(logins.expiresAt, clock.now())))
    .orderBy(desc(eq(logins.id, member.login)), desc(logins.usedAt), desc(logins.id));
  return rows.map((row) => ({
    id: row.id,
    browser: row.browser,
    system: row.system,
    handheld: isHandheld(row),
    last_used: row.usedAt.toISOString(),
    current: row.id === member.login,
  }));
}

/** Ends a member's logins with their live streams, and by the foreign key their push. Gives how many. */
export async function endLogins(
  ctx: Services,
  accountId: number,
  { only, except }: { only?: number; except?: number | undefined } = {},
): Promise<number> {
  const ended = await ctx.db
    .delete(logins)
    .where(
      and(
        eq(logins.accountId, accountId),
        only === undefined ? undefined : eq(logins.id, only),
        except === undefined ? undefined : ne(logins.id, except),
      ),
    )
    .returning({ id: logins.id });
  for (const { id } of ended) await endStreamsOfLogin(ctx, accountId, id);
  return ended.length;
}

async function endLogin(ctx: SiteContext): Promise<void> {
  if (ctx.member) await endLogins(ctx, ctx.member.id, { only: ctx.member.login });
}

/** Logs this browser in, in place of whoever was logged in on it. */
export async function logIn(ctx: SiteContext, accountId: number, reply: FastifyReply): Promise<void> {
  await refuseIfBarred(ctx, accountId);
  await restoreIfDeleted(ctx, accountId);
  await endLogin(ctx);
  const token = randomToken();
  await ctx.db.insert(logins).values({
    accountId,
    tokenHash: hashToken(token),
    ...describeDevice(reply.request.headers['user-agent']),
    createdAt: ctx.clock.now(),
    usedAt: ctx.clock.now(),
    expiresAt: fromNow(ctx.clock, LOGIN_LIFETIME),
  });
  setCookie(reply, ctx.site, { name: LOGIN_COOKIE, value: token, lifetime: LOGIN_LIFETIME });
}

export async function logOut(ctx: SiteContext, reply: FastifyReply): Promise<void> {
  await endLogin(ctx);
  clearCookie(reply, LOGIN_COOKIE);
}
