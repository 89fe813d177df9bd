import { and, arrayContains, eq, gt, inArray, isNull } from 'drizzle-orm';
import { takeTurn } from '../base/database';
import { StaffRefusal } from '../base/refusal';
import type { Services } from '../base/services';
import { worksOn } from '../office/access';
import { staff, type StaffRow } from '../office/tables';
import { staffInvitations as invitations } from './tables';

type Access = Pick<StaffRow, 'roles' | 'siteIds'>;

/** Changes to the staff take turns, or two owners could remove each other at once. */
export function takeStaffTurn({ db }: Services): Promise<void> {
  return takeTurn(db, 'staff');
}

/** An owner manages those who work on no site but theirs. */
export function manages(owner: Access, { siteIds }: Pick<Access, 'siteIds'>): boolean {
  if (!owner.roles.includes('owner')) return false;
  return siteIds === null ? owner.siteIds === null : siteIds.every((site) => worksOn(owner, site));
}

function ownsAll(person: StaffRow): boolean {
  return !person.disabledAt && manages(person, { siteIds: null });
}

/** Someone who has not accepted their invitation is no owner yet. */
export async function keepAnOwner({ db }: Services, before: StaffRow, after: StaffRow): Promise<void> {
  if (!ownsAll(before) || ownsAll(after)) return;
  const owners = await db
    .select({ id: staff.id })
    .from(staff)
    .leftJoin(invitations, eq(invitations.staffId, staff.id))
    .where(
      and(
        arrayContains(staff.roles, ['owner']),
        isNull(staff.siteIds),
        isNull(staff.disabledAt),
        isNull(invitations.staffId),
      ),
    );
  if (owners.length === 1 && owners[0]?.id === before.id) {
    throw new StaffRefusal(
      409,
      'last_owner',
      `${before.name} is the last owner of every site. Make someone else one first.`,
    );
  }
}

/** An inviter has seen the link, so it ends once it would give them more than they have. */
export async function endLinksOutOfReach({ db, clock }: Services): Promise<void> {
  const everyone = new Map((await db.select().from(staff)).map((person) => [person.id, person]));
  const open = await db.select().from(invitations).where(gt(invitations.expiresAt, clock.now()));
  const ended = open.filter(({ staffId, inviterId }) => {
    const [invited, inviter] = [
      everyone.get(staffId),
      inviterId === null ? undefined : everyone.get(inviterId),
    ];
    return invited && (invited.disabledAt ?? (inviter && (inviter.disabledAt ?? !manages(inviter, invited))));
  });
  await db
    .update(invitations)
    .set({ expiresAt: clock.now(), sealedToken: null })
    .where(
      inArray(
        invitations.staffId,
        ended.map(({ staffId }) => staffId),
      ),
    );
}
