import { and, eq, gt } from 'drizzle-orm';
import { useUpLinks } from '../accounts/links';
import { lockMember } from '../accounts/member';
import { Refusal } from '../base/refusal';
import type { SiteServices } from '../http/context';
import { profiles } from '../members/tables';
import { restorationMail } from './mails';
import { deletions } from './tables';

/** Every way of logging in passes here, so no deleted account ever has a login. */
export async function restoreIfDeleted(tx: SiteServices, id: number): Promise<void> {
  const { db, clock } = tx;
  const { account } = await lockMember(db, id);
  const own = eq(deletions.accountId, id);
  if ((await db.$count(deletions, own)) === 0) return;

  const undone = await db
    .delete(deletions)
    .where(and(own, gt(deletions.eraseAt, clock.now())))
    .returning();
  if (undone.length === 0) throw new Refusal(401, 'login_failed');
  const status = account.status === 'active' ? 'active' : 'disabled';
  await db.update(profiles).set({ status, activeAt: clock.now() }).where(eq(profiles.id, id));
  await useUpLinks(tx, id, 'reactivation');
  await tx.jobs.enqueue(db, restorationMail, { account: id });
}
