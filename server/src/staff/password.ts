import type { ParsedInputOf } from '@kindling/shared/contract';
import { and, eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { checkPassword } from '../accounts/field-rules';
import { hashPassword, isSamePassword, verifyPassword } from '../accounts/passwords';
import { translate } from '../base/messages';
import { requireSound, StaffRefusal } from '../base/refusal';
import type { StaffContext } from '../office/access';
import { endStaffLogins } from '../office/logins';
import { staffCredentials as credentials } from './tables';

const NOT_CURRENT = 'This is not your current password.';

interface PasswordChange {
  id: number;
  oldHash: string;
  newHash: string;
}

export function passwordFault(password: string): string | undefined {
  const found = checkPassword(password);
  return found && translate('en', `field.${found.fault}`, found.values);
}

export async function preparePassword(
  { db, actor }: StaffContext,
  typed: ParsedInputOf<'PUT /api/admin/password'>['body'],
): Promise<PasswordChange> {
  const [stored] =
    actor.id === null ? [] : await db.select().from(credentials).where(eq(credentials.staffId, actor.id));
  if (!stored) throw new StaffRefusal(409, 'no_password', 'This login has no password.');
  const unchanged = isSamePassword(typed.current_password, typed.password);
  requireSound({
    current_password: !(await verifyPassword(stored.passwordHash, typed.current_password)) && NOT_CURRENT,
    password: passwordFault(typed.password) ?? (unchanged && 'Choose another than your current password.'),
  });
  return { id: stored.staffId, oldHash: stored.passwordHash, newHash: await hashPassword(typed.password) };
}

export async function changePassword(
  tx: StaffContext,
  { id, oldHash, newHash }: PasswordChange,
  request: FastifyRequest,
): Promise<void> {
  const changed = await tx.db
    .update(credentials)
    .set({ passwordHash: newHash })
    .where(and(eq(credentials.staffId, id), eq(credentials.passwordHash, oldHash)))
    .returning({ id: credentials.staffId });
  requireSound({ current_password: changed.length === 0 && NOT_CURRENT });
  await endStaffLogins(tx, id, request);
}
