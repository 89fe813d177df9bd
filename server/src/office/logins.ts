import { and, eq, gt, isNull } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { fromNow, HOUR } from '../base/clock';
import type { Services } from '../base/services';
import { hashToken, randomToken } from '../base/tokens';
import type { SiteServices } from '../http/context';
import { clearCookie, setCookie } from '../http/cookies';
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

export async function logStaffIn(ctx: SiteServices, staffId: number, reply: FastifyReply): Promise<void> {
  const value = await createStaffLogin(ctx, staffId);
  setCookie(reply, ctx.site, { name: STAFF_COOKIE, value, lifetime: LOGIN_LIFETIME });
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
