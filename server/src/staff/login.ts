import type { ParsedInputOf } from '@kindling/shared/contract';
import { and, eq, isNull, lt } from 'drizzle-orm';
import type { FastifyReply } from 'fastify';
import { normaliseEmail } from '../accounts/field-rules';
import { verifyPassword } from '../accounts/passwords';
import { requireSound, StaffRefusal } from '../base/refusal';
import { unseal } from '../base/sealed';
import type { SiteServices } from '../http/context';
import { logStaffIn, recordAtDoor } from '../office/logins';
import { staff, type StaffRow } from '../office/tables';
import { countTry, forgetTries } from './lockout';
import { staffCredentials as credentials } from './tables';
import { stepOfCode } from './totp';

export interface Proof {
  person: StaffRow;
  passwordHash: string;
  step: number;
}

function failed(): StaffRefusal {
  const message = 'The address, password or code is wrong. Each code works once, so use a new one.';
  return new StaffRefusal(401, 'login_failed', message);
}

/** Call it in a route's `prepare`, so that a failure stays counted and logged. */
export async function proveLogin(
  ctx: SiteServices,
  typed: ParsedInputOf<'POST /api/admin/login'>['body'],
): Promise<Proof> {
  const email = normaliseEmail(typed.email);
  requireSound({
    email: !email && 'Enter your e-mail address.',
    password: !typed.password && 'Enter your password.',
    code: !typed.code.trim() && 'Enter the six digits from your authenticator app.',
  });
  await countTry(ctx, email);

  const [found] = await ctx.db
    .select({ person: staff, stored: credentials })
    .from(staff)
    .leftJoin(credentials, eq(credentials.staffId, staff.id))
    .where(eq(staff.email, email));
  const right = await verifyPassword(found?.stored?.passwordHash, typed.password);
  if (!found) throw failed();

  const { person, stored } = found;
  if (stored && right && !person.disabledAt) {
    const step = stepOfCode(ctx.clock, unseal(ctx.config, stored.sealedKey), typed.code);
    if (step !== undefined && step > stored.lastStep)
      return { person, step, passwordHash: stored.passwordHash };
  }
  await recordAtDoor(ctx, person, 'Fail to log in');
  throw failed();
}

/** Of two requests with one code only the first gets in, and neither if the account changed meanwhile. */
export async function logInWith(
  tx: SiteServices,
  { person, passwordHash, step }: Proof,
  reply: FastifyReply,
): Promise<void> {
  const enabled = await tx.db
    .select({ id: staff.id })
    .from(staff)
    .where(and(eq(staff.id, person.id), isNull(staff.disabledAt)))
    .for('no key update');
  const spent = await tx.db
    .update(credentials)
    .set({ lastStep: step })
    .where(
      and(
        eq(credentials.staffId, person.id),
        eq(credentials.passwordHash, passwordHash),
        lt(credentials.lastStep, step),
      ),
    )
    .returning({ id: credentials.staffId });
  if (enabled.length === 0 || spent.length === 0) throw failed();
  await forgetTries(tx, person.email);
  await logStaffIn(tx, person, reply);
}
