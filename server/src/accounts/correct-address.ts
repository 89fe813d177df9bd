import { eq } from 'drizzle-orm';
import { announce } from '../base/events';
import { Refusal, requireValid } from '../base/refusal';
import type { MemberServices } from '../http/context';
import { activationMail } from './activation';
import { checkEmail, checkName, normaliseEmail } from './field-rules';
import { lockMember } from './member';
import { checkEmailFree } from './sign-up';
import { accounts, links } from './tables';

/** The mistyped address may be a stranger's, so it is not told, and every link that went there ends. */
export async function correctAddress(tx: MemberServices, typed: string): Promise<void> {
  const { id, account, profile } = await lockMember(tx.db, tx.member.id);
  if (account.status !== 'not_confirmed') throw new Refusal(409, 'already_confirmed');

  const email = normaliseEmail(typed);
  if (email !== account.email) {
    requireValid({
      email:
        (checkEmail(email) && { fault: 'new_email_invalid' }) ??
        checkName(profile.name, email) ??
        (await checkEmailFree(tx, email)),
    });
    await tx.db.delete(links).where(eq(links.accountId, id));
    await tx.db.update(accounts).set({ email, notificationsDisabled: [] }).where(eq(accounts.id, id));
    await announce(tx, id, { type: 'account' });
  }
  await tx.jobs.enqueue(tx.db, activationMail, { account: id });
}
