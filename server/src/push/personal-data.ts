import { eq } from 'drizzle-orm';
import { logins } from '../accounts/tables';
import type { PersonalData } from '../http/domain';
import { pushSubscriptions } from './tables';

/** A subscription goes with its login, so none is left to erase. */
export const pushData: PersonalData = {
  tables: [pushSubscriptions],
  async export({ db, member }) {
    const push = await db
      .select({ login: logins.id, endpoint: pushSubscriptions.endpoint })
      .from(pushSubscriptions)
      .innerJoin(logins, eq(logins.id, pushSubscriptions.loginId))
      .where(eq(logins.accountId, member.id));
    return { documents: { push } };
  },
};
