import { and, eq, isNull, lte } from 'drizzle-orm';
import { loadMember, lockMember } from '../accounts/member';
import { inTransaction } from '../base/database';
import type { Job } from '../base/jobs';
import type { Services } from '../base/services';
import type { SiteServices } from '../http/context';
import { withSite } from '../sites/site';
import { blankMember } from './blank';
import { closeAccount } from './close';
import { deletions } from './tables';

const due = ({ clock }: Services): ReturnType<typeof and> =>
  and(lte(deletions.eraseAt, clock.now()), isNull(deletions.erasedAt));

/**
 * Files go before the commit of the rows that name them. So an erasure that is interrupted is still due,
 * and the next run finds all that is left. Call it outside a transaction: no rollback brings files back.
 */
export async function eraseIfDue(services: Services, id: number): Promise<void> {
  const { account } = await loadMember(services.db, id);
  await inTransaction(await withSite(services, account.siteId), async (unlocked) => {
    const tx = { ...unlocked, member: await lockMember(unlocked.db, id) };
    const claimed = await tx.db
      .update(deletions)
      .set({ erasedAt: tx.clock.now() })
      .where(and(eq(deletions.accountId, id), due(tx)))
      .returning();
    if (claimed.length === 0) return;
    for (const { personalData } of tx.domains) await personalData?.erase?.(tx);
    await blankMember(tx);
  });
}

/** Closes the account, and leaves no time to restore it. */
export async function makeErasureDue(tx: SiteServices, id: number): Promise<void> {
  const member = await lockMember(tx.db, id);
  const eraseAt = tx.clock.now();
  const hastened = await tx.db
    .update(deletions)
    .set({ eraseAt })
    .where(eq(deletions.accountId, id))
    .returning();
  if (hastened.length === 0) await closeAccount({ ...tx, member }, null, eraseAt);
}

export const eraseDeletedMembers: Job = {
  name: 'erase-deleted-members',
  schedule: '*/10 * * * *',
  retries: 0,
  async run(services) {
    const waiting = await services.db
      .select()
      .from(deletions)
      .where(due(services))
      .orderBy(deletions.eraseAt);
    for (const { accountId } of waiting) {
      await eraseIfDue(services, accountId).catch((err: unknown) =>
        services.log.error({ err, account: accountId }, 'An erasure failed, and will be tried again.'),
      );
    }
  },
};
