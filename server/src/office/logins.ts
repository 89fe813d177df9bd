import { and, eq, gt, isNull, ne } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { fromNow, HOUR } from '../base/clock';
import type { Services } from '../base/services';
import { hashToken, randomToken } from '../base/tokens';
import type { SiteServices } from '../http/context';
import { clearCookie, setCookie } from '../http/cookies';
import { recordAct } from './audit';
import { staff, staffLogins, type StaffRow } from './tables';

export const STAFF_COOKIE = 'kindling_staff';

const LOGIN_LIFETIME = 12 * HOUR;

export async function authenticateStaff(
  { db, clock }: Services,
  request: FastifyRequest,
): Promise<StaffRow | undefined> {
  const token = request.cookies[STAFF_COOKIE];
  if (!token) return undefined;
  const [found] = await db
    .select({ staff })
    .from(staffLogins)
    .innerJoin(staff, eq(staff.id, staffLogins.staffId))
    .where(
      and(
        eq(staffLogins.tokenHash, hashToken(token)),
        gt(staffLogins.expiresAt, clock.now()),
        isNull(staff.disabledAt),
      ),
    );
  return found?.staff;
}

/** Gives the value of the new login's cookie. */
export async function createStaffLogin({ db, clock }: Services, staffId: number): Promise<string> {
  const token = randomToken();
  await db
    .insert(staffLogins)
    .values({ staffId, tokenHash: hashToken(token), expiresAt: fromNow(clock, LOGIN_LIFETIME) });
  return token;
}

/** Logs what someone did at the door. It is filed under the host's site only if they work there. */
export function recordAtDoor(
  ctx: SiteServices,
  actor: StaffRow,
  action: string,
  call = 'POST /api/admin/login',
): Promise<void> {
  const site = (actor.siteIds?.includes(ctx.site.id) ?? true) ? ctx.site : undefined;
  return recordAct({ ...ctx, site, actor, audit: {} }, { action, call });
}

export async function logStaffIn(ctx: SiteServices, person: StaffRow, reply: FastifyReply): Promise<void> {
  const value = await createStaffLogin(ctx, person.id);
  await ctx.db.update(staff).set({ loggedInAt: ctx.clock.now() }).where(eq(staff.id, person.id));
  await recordAtDoor(ctx, person, 'Log in');
  setCookie(reply, ctx.site, { name: STAFF_COOKIE, value, lifetime: LOGIN_LIFETIME });
}

/** Ends all of someone's logins, but for that of the request if one is given. */
export async function endStaffLogins(
  { db }: Services,
  staffId: number,
  except?: FastifyRequest,
): Promise<void> {
  const kept = hashToken(except?.cookies[STAFF_COOKIE] ?? '');
  await db.delete(staffLogins).where(and(eq(staffLogins.staffId, staffId), ne(staffLogins.tokenHash, kept)));
}

export async function logStaffOut(
  { db }: Services,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<void> {
  await db
    .delete(staffLogins)
    .where(eq(staffLogins.tokenHash, hashToken(request.cookies[STAFF_COOKIE] ?? '')));
  clearCookie(reply, STAFF_COOKIE);
}
