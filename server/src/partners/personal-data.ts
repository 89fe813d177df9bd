import { and, eq } from 'drizzle-orm';
import type { PersonalData } from '../http/domain';
import { leads } from './tables';

/** A member can have changed their address to one that a partner began a sign-up with. */
export const leadData: PersonalData = {
  tables: [leads],
  async erase({ db, site, member }) {
    await db.delete(leads).where(and(eq(leads.siteId, site.id), eq(leads.email, member.account.email)));
  },
};
