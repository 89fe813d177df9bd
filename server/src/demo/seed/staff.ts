import { ROLES, type Role } from '@kindling/shared/rules';
import type { Services } from '../../base/services';
import { staff } from '../../office/tables';
import { addressOf } from './credentials';

export function demoStaffAddress(role: Role): string {
  return addressOf(role);
}

/** One for each role. They have no password: the guide logs them in. */
export async function insertStaff({ db, clock }: Services): Promise<void> {
  const drafts = ROLES.map((role) => ({
    email: demoStaffAddress(role),
    name: `Demo ${role}`,
    roles: [role],
    createdAt: clock.now(),
  }));
  await db.insert(staff).values(drafts).onConflictDoNothing();
}
