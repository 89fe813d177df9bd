import { MAX_GRANT, tidyAbout } from '@kindling/shared/rules';
import { activationMail } from '../accounts/activation';
import { lockMember, type Member } from '../accounts/member';
import { only } from '../base/database';
import { requireSound, StaffRefusal } from '../base/refusal';
import { grantCredits } from '../credits/ledger';
import { makeErasureDue } from '../leaving/erase';
import { hasLeft } from '../members/deleted';
import type { OfficeContext } from '../office/access';
import { requireMember } from './find';
import { grants } from './tables';

const MAX_REASON_LENGTH = 500;

async function lockPresentMember(tx: OfficeContext, id: number): Promise<Member> {
  await requireMember(tx, id);
  const member = await lockMember(tx.db, id);
  if (hasLeft(member.profile)) {
    throw new StaffRefusal(409, 'member_left', 'This member has deleted their account.');
  }
  tx.audit.subject = id;
  return member;
}

export async function resendActivation(tx: OfficeContext, id: number): Promise<void> {
  const { account } = await lockPresentMember(tx, id);
  if (account.status !== 'not_confirmed') {
    throw new StaffRefusal(409, 'already_confirmed', 'This member has confirmed their address already.');
  }
  await tx.jobs.enqueue(tx.db, activationMail, { account: id });
}

export async function grant(
  tx: OfficeContext,
  id: number,
  { credits, reason: typed }: { credits: number; reason: string },
): Promise<void> {
  await lockPresentMember(tx, id);
  const reason = tidyAbout(typed);
  requireSound({
    credits:
      !(Number.isInteger(credits) && credits >= 1 && credits <= MAX_GRANT) &&
      `Enter a whole number from 1 to ${MAX_GRANT}.`,
    reason:
      (reason === '' && 'Say why you give these credits.') ||
      (reason.length > MAX_REASON_LENGTH && `Use at most ${MAX_REASON_LENGTH} characters.`),
  });
  const values = { accountId: id, credits, reason, grantedBy: tx.actor.name, createdAt: tx.clock.now() };
  const row = only(await tx.db.insert(grants).values(values).returning());
  await grantCredits(tx, id, credits, { reason: 'grant', id: row.id });
  tx.audit.details = `Credits: ${credits}. The member's ledger gives the reason.`;
}

/** Commits with its audit entry, before anything is erased. A repeat changes nothing. */
export async function orderErasure(tx: OfficeContext, id: number, typed: string): Promise<void> {
  await requireMember(tx, id);
  requireSound({ number: typed.replace(/[#\s]/g, '') !== String(id) && `Type ${id} to confirm.` });
  await makeErasureDue(tx, id);
  tx.audit.subject = id;
}
