import { ROLES, type Role } from '@kindling/shared/rules';
import { hashPassword } from '../../accounts/passwords';
import { DAY, fromNow, HOUR, MINUTE } from '../../base/clock';
import { seal } from '../../base/sealed';
import type { Services } from '../../base/services';
import { auditLog, staff, type StaffRow } from '../../office/tables';
import { staffCredentials } from '../../staff/tables';
import { newKey } from '../../staff/totp';
import { Dice } from '../dice';
import { addressOf, DEMO_PASSWORD } from './credentials';
import { HISTORY_DAYS } from './members';

const LAST_LOGIN = 3 * HOUR;

export function demoStaffAddress(role: Role): string {
  return addressOf(role);
}

function pastOf(
  { clock }: Services,
  { id, name, roles, createdAt }: StaffRow,
): (typeof auditLog.$inferInsert)[] {
  const dice = new Dice(name);
  const invited = {
    actor: 'Token demo',
    action: 'Invite someone to the staff',
    call: 'POST /api/admin/staff',
    details: `${name}: ${roles.join(', ')} on every site.`,
    createdAt,
  };
  const ages = Array.from(
    { length: HISTORY_DAYS - 1 },
    (_, day) => (day + 1) * DAY + dice.between(0, 240) * MINUTE,
  );
  const logins = [LAST_LOGIN, ...ages.filter(() => dice.oneIn(3))].map((age) => ({
    staffId: id,
    actor: name,
    action: 'Log in',
    call: 'POST /api/admin/login',
    createdAt: fromNow(clock, -age),
  }));
  return [invited, ...logins];
}

/** One for each role, with a month of logins. No one knows their TOTP keys: the guide logs them in. */
export async function insertStaff(tx: Services): Promise<void> {
  const { db, clock, config } = tx;
  const drafts = ROLES.map((role) => ({
    email: demoStaffAddress(role),
    name: `Demo ${role}`,
    roles: [role],
    createdAt: fromNow(clock, -HISTORY_DAYS * DAY),
    loggedInAt: fromNow(clock, -LAST_LOGIN),
  }));
  const added = await db.insert(staff).values(drafts).onConflictDoNothing().returning();
  if (added.length === 0) return;

  const passwordHash = await hashPassword(DEMO_PASSWORD);
  await db
    .insert(staffCredentials)
    .values(
      added.map(({ id }) => ({ staffId: id, passwordHash, sealedKey: seal(config, newKey()), lastStep: 0 })),
    );
  await db.insert(auditLog).values(added.flatMap((person) => pastOf(tx, person)));
}
