import type { AnswerOf, ParsedInputOf } from '@kindling/shared/contract';
import { and, eq, gt, isNull } from 'drizzle-orm';
import type { FastifyReply } from 'fastify';
import { hashPassword } from '../accounts/passwords';
import { requireSound, StaffRefusal } from '../base/refusal';
import { unseal } from '../base/sealed';
import { hashToken } from '../base/tokens';
import type { SiteServices } from '../http/context';
import { logStaffIn, recordAtDoor } from '../office/logins';
import { staff, type StaffRow } from '../office/tables';
import { forgetTries } from './lockout';
import { passwordFault } from './password';
import { takeStaffTurn } from './reach';
import { staffCredentials, staffInvitations as invitations, type InvitationRow } from './tables';
import { presentKey, stepOfCode } from './totp';

const ACCEPT = 'POST /api/admin/invitation-acceptances';

type Credentials = Omit<typeof staffCredentials.$inferInsert, 'staffId'>;

async function findInvitation(
  { db, clock }: SiteServices,
  token: string,
): Promise<{ invitation: InvitationRow; person: StaffRow }> {
  const [found] = await db
    .select({ invitation: invitations, person: staff })
    .from(invitations)
    .innerJoin(staff, eq(staff.id, invitations.staffId))
    .where(
      and(
        eq(invitations.tokenHash, hashToken(token)),
        gt(invitations.expiresAt, clock.now()),
        isNull(staff.disabledAt),
      ),
    );
  if (found) return found;
  throw new StaffRefusal(
    410,
    'invitation_gone',
    'This link has been used or has expired. An owner can send you a new one.',
  );
}

export async function readInvitation(
  ctx: SiteServices,
  token: string,
): Promise<AnswerOf<'POST /api/admin/invitation-checks'>> {
  const { invitation, person } = await findInvitation(ctx, token);
  // A colon parts the two names in the app's address.
  const names = { issuer: `${ctx.site.settings.name.replaceAll(':', '')} back office`, label: person.email };
  return {
    name: person.name,
    email: person.email,
    ...presentKey(unseal(ctx.config, invitation.sealedKey), names),
  };
}

/** A right code shows that the app holds the key, before anyone depends on it. */
export async function prepareCredentials(
  ctx: SiteServices,
  typed: ParsedInputOf<typeof ACCEPT>['body'],
): Promise<Credentials> {
  const { sealedKey } = (await findInvitation(ctx, typed.token)).invitation;
  const lastStep = stepOfCode(ctx.clock, unseal(ctx.config, sealedKey), typed.code) ?? 0;
  requireSound({
    password: passwordFault(typed.password),
    code:
      !lastStep && "Enter the six digits that the app shows now. If that fails, check your phone's clock.",
  });
  return { sealedKey, lastStep, passwordHash: await hashPassword(typed.password) };
}

export async function acceptInvitation(
  tx: SiteServices,
  token: string,
  credentials: Credentials,
  reply: FastifyReply,
): Promise<void> {
  await takeStaffTurn(tx);
  const { person } = await findInvitation(tx, token);
  await tx.db.delete(invitations).where(eq(invitations.staffId, person.id));
  await tx.db.insert(staffCredentials).values({ ...credentials, staffId: person.id });
  await forgetTries(tx, person.email);
  await recordAtDoor(tx, person, 'Accept an invitation', ACCEPT);
  await logStaffIn(tx, person, reply);
}
