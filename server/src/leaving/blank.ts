import { eq, getTableColumns, sql, type SQL, type Table } from 'drizzle-orm';
import { accounts } from '../accounts/tables';
import type { MemberServices } from '../http/context';
import { profiles } from '../members/tables';

/** Every column goes back to its default, so one that is added later is erased without being named here. */
function defaultsOf(table: Table): Record<string, SQL> {
  const columns = Object.entries(getTableColumns(table)).filter(([, column]) => !column.primary);
  return Object.fromEntries(columns.map(([name]) => [name, sql`default`]));
}

/** Empties the two rows that orders, the ledger and partners' chats go on referring to. */
export async function blankMember({ db, site, member }: MemberServices): Promise<void> {
  const { id } = member;
  // Addresses and name keys are looked up in lower case, so nothing that is typed can match this.
  const placeholder = `ERASED ${id}`;
  const profile: typeof profiles.$inferInsert = {
    siteId: site.id,
    name: '',
    nameKey: placeholder,
    status: 'erased',
    gender: 'male',
    lookingFor: 'everyone',
    dateOfBirth: '1900-01-01',
    country: '',
    activeAt: new Date(0),
  };
  const account: typeof accounts.$inferInsert = {
    id,
    siteId: site.id,
    email: placeholder,
    passwordHash: '',
    status: 'not_confirmed',
    language: 'en',
    createdAt: member.account.createdAt,
  };
  await db
    .update(profiles)
    .set({ ...defaultsOf(profiles), ...profile })
    .where(eq(profiles.id, id));
  await db
    .update(accounts)
    .set({ ...defaultsOf(accounts), ...account })
    .where(eq(accounts.id, id));
}
