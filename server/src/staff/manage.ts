import type { ParsedInputOf, StaffInvitation } from '@kindling/shared/contract';
import { ROLES } from '@kindling/shared/rules';
import { eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { checkEmail, normaliseEmail, normaliseName } from '../accounts/field-rules';
import { only } from '../base/database';
import { notFound, requireSound, StaffRefusal } from '../base/refusal';
import { worksOn, type StaffContext } from '../office/access';
import { endStaffLogins } from '../office/logins';
import { staff, type StaffRow } from '../office/tables';
import { nextVersion } from '../office/versions';
import { sites } from '../sites/tables';
import { issueInvitation } from './invitations';
import { forgetTries } from './lockout';
import { endLinksOutOfReach, keepAnOwner, manages, takeStaffTurn } from './reach';
import { staffCredentials, staffInvitations } from './tables';

type NewStaff = ParsedInputOf<'POST /api/admin/staff'>['body'];
type Edit = ParsedInputOf<'PUT /api/admin/staff/{id}'>['body'];

/** Checks what an owner grants, and notes it for the audit log. */
async function readAccess(
  { db, actor, audit }: StaffContext,
  given: NewStaff | Edit,
  emailFault?: string | false,
): Promise<Pick<StaffRow, 'name' | 'roles' | 'siteIds'>> {
  const name = normaliseName(given.name);
  const roles = ROLES.filter((role) => given.roles.includes(role));
  const own = (await db.select().from(sites).orderBy(sites.id)).filter(({ id }) => worksOn(actor, id));
  const unknown = given.sites?.find((domain) => !own.some((site) => site.domain === domain));
  const siteIds =
    given.sites && own.filter(({ domain }) => given.sites?.includes(domain)).map(({ id }) => id);
  requireSound({
    name: !name && 'Enter their name.',
    email: emailFault,
    roles: roles.length === 0 && 'Choose at least one role.',
    sites:
      (unknown !== undefined && `You have no site "${unknown}".`) ||
      (siteIds?.length === 0 && 'Choose at least one site.') ||
      (!manages(actor, { siteIds }) && 'Only an owner of every site can grant every site.'),
  });
  audit.details = `${name}: ${roles.join(', ')} on ${given.sites?.join(', ') ?? 'every site'}.`;
  return { name, roles, siteIds };
}

async function findManaged(tx: StaffContext, id: number): Promise<StaffRow> {
  await takeStaffTurn(tx);
  const [person] = await tx.db.select().from(staff).where(eq(staff.id, id)).for('no key update');
  if (!person || !manages(tx.actor, person)) throw notFound();
  tx.audit.details = `${person.name}.`;
  return person;
}

async function save(
  tx: StaffContext,
  person: StaffRow,
  changes: Partial<Omit<StaffRow, 'id'>>,
): Promise<void> {
  await keepAnOwner(tx, person, { ...person, ...changes });
  await tx.db.update(staff).set(changes).where(eq(staff.id, person.id));
  await endLinksOutOfReach(tx);
}

function requireOther({ actor }: StaffContext, { id }: StaffRow): void {
  if (actor.id === id)
    throw new StaffRefusal(409, 'own_account', 'That would lock you out. Ask another owner.');
}

export async function inviteStaff(
  tx: StaffContext,
  given: NewStaff,
  request: Pick<FastifyRequest, 'hostname'>,
): Promise<StaffInvitation> {
  await takeStaffTurn(tx);
  const email = normaliseEmail(given.email);
  const taken = (await tx.db.$count(staff, eq(staff.email, email))) > 0;
  const emailFault = checkEmail(email)
    ? 'Enter an address such as name@example.com.'
    : taken && 'Someone on the staff has this address already.';
  const draft = { ...(await readAccess(tx, given, emailFault)), email, createdAt: tx.clock.now() };
  return issueInvitation(tx, only(await tx.db.insert(staff).values(draft).returning()), request);
}

export async function changeAccess(tx: StaffContext, id: number, edit: Edit): Promise<void> {
  const person = await findManaged(tx, id);
  await save(tx, person, { version: nextVersion(person, edit), ...(await readAccess(tx, edit)) });
}

export async function disableStaff(tx: StaffContext, id: number): Promise<void> {
  const person = await findManaged(tx, id);
  requireOther(tx, person);
  await save(tx, person, { disabledAt: person.disabledAt ?? tx.clock.now() });
  await endStaffLogins(tx, id);
}

export async function enableStaff(tx: StaffContext, id: number): Promise<void> {
  await save(tx, await findManaged(tx, id), { disabledAt: null });
}

/** Takes away their password, key and logins, and invites them afresh. */
export async function resetStaff(
  tx: StaffContext,
  id: number,
  request: FastifyRequest,
): Promise<StaffInvitation> {
  const person = await findManaged(tx, id);
  requireOther(tx, person);
  if (person.disabledAt)
    throw new StaffRefusal(409, 'staff_disabled', `${person.name} is disabled. Enable them first.`);
  await tx.db.delete(staffCredentials).where(eq(staffCredentials.staffId, id));
  // A reset may follow a break-in, so links made from this account end with it.
  await tx.db
    .update(staffInvitations)
    .set({ expiresAt: tx.clock.now(), sealedToken: null })
    .where(eq(staffInvitations.inviterId, id));
  await endStaffLogins(tx, id);
  await forgetTries(tx, person.email);
  return issueInvitation(tx, person, request);
}
