import { eq, sql } from 'drizzle-orm';
import type { PersonalData } from '../http/domain';
import { networks } from '../tracking/tables';
import { postbacks } from './tables';

export const postbackData: PersonalData = {
  tables: [postbacks],
  async export({ db, member }) {
    const { event, amount, currency, status, createdAt: at } = postbacks;
    const told = await db
      .select({ network: networks.name, event, amount, currency, status, at })
      .from(postbacks)
      .innerJoin(networks, eq(networks.id, postbacks.networkId))
      .where(eq(postbacks.accountId, member.id))
      .orderBy(postbacks.id);
    return { documents: { 'told-to-affiliates': told } };
  },
  async erase({ db, member }) {
    await db
      .update(postbacks)
      .set({
        accountId: null,
        cause: null,
        eventId: sql`gen_random_uuid()`,
        values: null,
        url: null,
        outcome: 'The member was erased.',
        status: sql`case when ${postbacks.status} = 'delivered' then 'delivered' else 'failed' end`,
        dueAt: null,
      })
      .where(eq(postbacks.accountId, member.id));
  },
};
