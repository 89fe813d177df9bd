import { FREE_CONVERSATIONS } from '@kindling/shared/rules';
import { and, eq, type SQL } from 'drizzle-orm';
import { only, prepared, together, wholeRow, type Db, type Slots } from '../base/database';
import type { SiteServices } from '../http/context';
import { profiles, type ProfileRow } from '../members/tables';
import { accounts, type AccountRow } from './tables';

export interface Member {
  id: number;
  account: AccountRow;
  profile: ProfileRow;
}

export const memberColumns = { id: accounts.id, account: wholeRow(accounts), profile: wholeRow(profiles) };

function selectMembers(db: Db, condition: SQL | undefined) {
  return db
    .select(memberColumns)
    .from(accounts)
    .innerJoin(profiles, eq(profiles.id, accounts.id))
    .where(condition);
}

const selectMember = prepared((db, { id }: Slots<{ id: number }>) => selectMembers(db, eq(accounts.id, id)));

export async function loadMember(db: Db, id: number): Promise<Member> {
  return only(await selectMember(db, { id }));
}

export async function findMemberByEmail(
  { db, site }: SiteServices,
  email: string,
): Promise<Member | undefined> {
  const [member] = await selectMembers(db, and(eq(accounts.siteId, site.id), eq(accounts.email, email)));
  return member;
}

// Unlike a full lock, this one lets others write rows that refer to the account.
const lockAccount = prepared((db, { id }: Slots<{ id: number }>) =>
  db.select({ id: accounts.id }).from(accounts).where(eq(accounts.id, id)).for('no key update'),
);

/** Makes the member's parallel requests take turns until the transaction ends, and reads them afresh. */
export async function lockMember(db: Db, id: number): Promise<Member> {
  const [, member] = await together(lockAccount(db, { id }), loadMember(db, id));
  return member;
}

/** Null for a premium member, who has no limit. */
export function conversationsLeft({ account, profile }: Member): number | null {
  return profile.premium ? null : Math.max(0, FREE_CONVERSATIONS - account.conversationsStarted);
}
