import type { ParsedInputOf, StaffMember } from '@kindling/shared/contract';
import { and, arrayContains, eq, sql } from 'drizzle-orm';
import type { StaffContext } from '../office/access';
import { holding, offsetOf } from '../office/paging';
import { staff, type StaffRow } from '../office/tables';
import { sites } from '../sites/tables';
import { manages } from './reach';
import { staffInvitations as invitations } from './tables';

function statusOf({ disabledAt }: StaffRow, invitedUntil: Date | null, now: Date): StaffMember['status'] {
  if (disabledAt) return 'disabled';
  if (!invitedUntil) return 'active';
  return invitedUntil > now ? 'invited' : 'expired';
}

/** Those whom the actor manages, by name and with the disabled last. */
export async function listStaff(
  { db, clock, actor }: StaffContext,
  query: ParsedInputOf<'GET /api/admin/staff'>['query'],
): Promise<{ rows: StaffMember[]; total: number }> {
  const domains = await db.select({ id: sites.id, domain: sites.domain }).from(sites).orderBy(sites.id);
  const found = await db
    .select({ person: staff, invitedUntil: invitations.expiresAt })
    .from(staff)
    .leftJoin(invitations, eq(invitations.staffId, staff.id))
    .where(
      and(holding(query.q, staff.name, staff.email), query.role && arrayContains(staff.roles, [query.role])),
    )
    .orderBy(sql`${staff.disabledAt} is not null`, sql`lower(${staff.name})`, staff.id);
  const rows = found
    .filter(({ person }) => manages(actor, person))
    .map(({ person, invitedUntil }) => ({
      ...person,
      every_site: person.siteIds === null,
      sites: domains.filter(({ id }) => person.siteIds?.includes(id)).map(({ domain }) => domain),
      status: statusOf(person, invitedUntil, clock.now()),
      last_login: person.loggedInAt?.toISOString() ?? null,
    }))
    .filter(({ status }) => status === (query.status ?? status));
  return { rows: rows.slice(offsetOf(query)).slice(0, query.per_page), total: rows.length };
}
