import { eq } from 'drizzle-orm';
import type { PersonalData } from '../http/domain';
import { accounts, links, logins } from './tables';

const SECRETS = ['passwordHash', 'tokenHash'];

function withoutSecrets(row: object): object {
  return Object.fromEntries(Object.entries(row).filter(([key]) => !SECRETS.includes(key)));
}

/** Logins end at the deletion, and the account's own row is emptied after all hooks. */
export const accountData: PersonalData = {
  tables: [accounts, logins, links],
  async export({ db, member }) {
    const own = await db.select().from(logins).where(eq(logins.accountId, member.id)).orderBy(logins.id);
    return { documents: { account: withoutSecrets(member.account), logins: own.map(withoutSecrets) } };
  },
  async erase({ db, member }) {
    await db.delete(links).where(eq(links.accountId, member.id));
  },
};
