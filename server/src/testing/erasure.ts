import { loadMember } from '../accounts/member';
import { inTransaction } from '../base/database';
import type { Services } from '../base/services';
import { eraseIfDue, makeErasureDue } from '../leaving/erase';
import { withSite } from '../sites/site';

export async function eraseMemberNow(services: Services, id: number): Promise<void> {
  const { account } = await loadMember(services.db, id);
  await inTransaction(await withSite(services, account.siteId), (tx) => makeErasureDue(tx, id));
  await eraseIfDue(services, id);
}
