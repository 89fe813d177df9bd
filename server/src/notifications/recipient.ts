import { eq } from 'drizzle-orm';
import type { Member } from '../accounts/member';
import { accounts } from '../accounts/tables';
import { MINUTE } from '../base/clock';
import type { Services } from '../base/services';
import type { MemberServices } from '../http/context';
import { profiles } from '../members/tables';
import { withSite } from '../sites/site';

/** An open page calls at least every five minutes, and activity is noted to five minutes. */
const ONLINE_FOR = 12 * MINUTE;

/** For a job. Nothing if the account is gone. */
export async function withMember(services: Services, id: number): Promise<MemberServices | undefined> {
  const [member] = await services.db
    .select({ id: accounts.id, account: accounts, profile: profiles })
    .from(accounts)
    .innerJoin(profiles, eq(profiles.id, accounts.id))
    .where(eq(accounts.id, id));
  return member && { ...(await withSite(services, member.account.siteId)), member };
}

/** The states are named one by one, so that any other, such as having left, gets nothing. */
export function isPresent({ profile }: Member): boolean {
  return profile.status === 'active' || profile.status === 'disabled';
}

/** An address that is not confirmed may be a stranger's. */
export function takesMail(member: Member): boolean {
  const { status, notificationsDisabled } = member.account;
  return isPresent(member) && status === 'active' && notificationsDisabled.length === 0;
}

export function onlineUntil({ profile }: Member): Date {
  return new Date(profile.activeAt.getTime() + ONLINE_FOR);
}
