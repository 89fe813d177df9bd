import type { NotificationSwitches } from '@kindling/shared/contract';
import { NOTIFICATION_TYPES, type NotificationChannel, type NotificationType } from '@kindling/shared/rules';
import { eq } from 'drizzle-orm';
import { DAY, fromNow } from '../base/clock';
import type { MemberServices } from '../http/context';
import { holdAgenda, plan } from './agenda';
import { notificationSwitches } from './tables';

export const WEEK = 7 * DAY;

const OFF_AT_FIRST: NotificationType[] = ['promotions', 'news', 'weekly_updates'];

export async function switchesOf({ db, member }: MemberServices): Promise<NotificationSwitches> {
  const defaults = NOTIFICATION_TYPES.map((type) => {
    const enabled = !OFF_AT_FIRST.includes(type);
    return [type, { email: enabled, push: enabled }];
  });
  const switches = Object.fromEntries(defaults) as NotificationSwitches;
  const rows = await db
    .select()
    .from(notificationSwitches)
    .where(eq(notificationSwitches.accountId, member.id));
  for (const { type, channel, enabled } of rows) switches[type][channel] = enabled;
  return switches;
}

export async function setSwitch(
  tx: MemberServices,
  type: NotificationType,
  channel: NotificationChannel,
  enabled: boolean,
): Promise<void> {
  const { db, clock, member } = tx;
  const set = { enabled, changedAt: clock.now() };
  await holdAgenda(tx, member.id);
  await db
    .insert(notificationSwitches)
    .values({ accountId: member.id, type, channel, ...set })
    .onConflictDoUpdate({
      target: [notificationSwitches.accountId, notificationSwitches.type, notificationSwitches.channel],
      set,
    });
  if (type === 'weekly_updates' && enabled) await plan(tx, member.id, 'weekly', fromNow(clock, WEEK));
}
