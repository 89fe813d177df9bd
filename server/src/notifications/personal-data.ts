import { eq, or } from 'drizzle-orm';
import type { PersonalData } from '../http/domain';
import { switchesOf } from './switches';
import { agenda, arrivals, notificationSwitches } from './tables';

export const notificationData: PersonalData = {
  tables: [notificationSwitches, arrivals, agenda],

  async export(ctx) {
    const { db, member } = ctx;
    const { type, channel, enabled, changedAt, accountId } = notificationSwitches;
    const changes = await db
      .select({ type, channel, enabled, changed_at: changedAt })
      .from(notificationSwitches)
      .where(eq(accountId, member.id));
    const planned = await db
      .select({ topic: agenda.topic, due_at: agenda.dueAt })
      .from(agenda)
      .where(eq(agenda.accountId, member.id));
    return { documents: { notifications: { switches: await switchesOf(ctx), changes, planned } } };
  },

  async erase({ db, member: { id } }) {
    await db.delete(notificationSwitches).where(eq(notificationSwitches.accountId, id));
    await db.delete(agenda).where(eq(agenda.accountId, id));
    await db.delete(arrivals).where(or(eq(arrivals.accountId, id), eq(arrivals.senderId, id)));
  },
};
