import { isPermitted, type Permit } from '@kindling/shared/rules';
import { eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { notFound, StaffRefusal } from '../base/refusal';
import type { Services } from '../base/services';
import { siteOf, type Site } from '../sites/site';
import { sites } from '../sites/tables';
import { requireOwner, tokenContext } from '../tokens/tokens';
import type { AuditNote } from './audit';
import { authenticateStaff } from './logins';
import type { StaffRow } from './tables';

/** Who acts in the back office: one of the staff, or an owner's token, which has no id. */
export interface Actor extends Pick<StaffRow, 'name' | 'roles' | 'siteIds'> {
  id: number | null;
}

export interface StaffContext extends Services {
  actor: Actor;
  /** Every write is logged. Fill this in to say more about one, or to have a read logged too. */
  audit: AuditNote;
}

/** A call about the site that its path names, whichever host it came to. */
export interface OfficeContext extends StaffContext {
  site: Site;
}

async function actorOf(request: FastifyRequest): Promise<Actor> {
  if (/^Bearer /i.test(request.headers.authorization ?? '')) {
    const ctx = await tokenContext(request);
    requireOwner(ctx);
    return { id: null, name: `Token ${ctx.token.name}`, roles: ['owner'], siteIds: null };
  }
  const found = await authenticateStaff(request.server.services, request);
  if (found) return found;
  throw new StaffRefusal(401, 'staff_login_required', 'You are not logged in to the back office.');
}

export function worksOn({ siteIds }: Pick<Actor, 'siteIds'>, site: number): boolean {
  return siteIds === null || siteIds.includes(site);
}

export async function staffContext(request: FastifyRequest, permit: Permit): Promise<StaffContext> {
  const actor = await actorOf(request);
  if (!isPermitted({ roles: actor.roles, everywhere: actor.siteIds === null }, permit)) {
    const message =
      permit === 'everywhere' ? 'Only an owner of every site may do this.' : 'Your role does not allow this.';
    throw new StaffRefusal(403, 'role_required', message);
  }
  return { ...request.server.services, log: request.log, actor, audit: {} };
}

export async function officeContext(request: FastifyRequest, permit: Permit): Promise<OfficeContext> {
  const ctx = await staffContext(request, permit);
  const id = Number((request.params as { site: string | number }).site);
  if (!Number.isSafeInteger(id)) throw notFound();
  if (!worksOn(ctx.actor, id)) throw new StaffRefusal(403, 'site_forbidden', 'You do not work on this site.');
  const [row] = await ctx.db.select().from(sites).where(eq(sites.id, id));
  if (!row) throw notFound();
  return { ...ctx, site: siteOf(row) };
}
