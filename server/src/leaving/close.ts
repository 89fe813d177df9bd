import { DAYS_TO_RESTORE, type LeavingReason } from '@kindling/shared/rules';
import { eq } from 'drizzle-orm';
import { endLogins } from '../accounts/logins';
import { lockMember } from '../accounts/member';
import { links } from '../accounts/tables';
import { DAY, fromNow } from '../base/clock';
import { only } from '../base/database';
import type { MemberServices } from '../http/context';
import { hasLeft } from '../members/deleted';
import { profiles } from '../members/tables';
import { deletionMail } from './mails';
import { deletions } from './tables';

/** Hides the profile, and ends every login with its streams and push, and every mailed link. */
export async function closeAccount(
  tx: MemberServices,
  reason: LeavingReason | null,
  eraseAt: Date,
): Promise<void> {
  const { db, clock, member } = tx;
  await db.insert(deletions).values({ accountId: member.id, reason, requestedAt: clock.now(), eraseAt });
  await db.update(profiles).set({ status: 'deleting' }).where(eq(profiles.id, member.id));
  await db.delete(links).where(eq(links.accountId, member.id));
  await endLogins(tx, member.id);
}

/** Gives the time until which the member can come back. */
export async function requestDeletion(tx: MemberServices, reason: LeavingReason): Promise<Date> {
  const { id, profile } = await lockMember(tx.db, tx.member.id);
  if (!hasLeft(profile)) {
    await closeAccount(tx, reason, fromNow(tx.clock, DAYS_TO_RESTORE * DAY));
    await tx.jobs.enqueue(tx.db, deletionMail, { account: id });
  }
  return only(await tx.db.select().from(deletions).where(eq(deletions.accountId, id))).eraseAt;
}
