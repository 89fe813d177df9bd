import { eq } from 'drizzle-orm';
import type { PersonalData } from '../http/domain';
import { attributions } from './tables';

export const trackingData: PersonalData = {
  tables: [attributions],
  async export({ db, member }) {
    const [attribution] = await db.select().from(attributions).where(eq(attributions.accountId, member.id));
    return { documents: { 'came-from': attribution?.source ?? {} } };
  },
  async erase({ db, member }) {
    await db.delete(attributions).where(eq(attributions.accountId, member.id));
  },
};
