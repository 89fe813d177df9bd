import { and, eq, exists, sql } from 'drizzle-orm';
import { DAY, fromNow, MINUTE } from '../base/clock';
import { prepared, together, type Slots } from '../base/database';
import type { Services } from '../base/services';
import { chatOf } from '../chat/conversation';
import { chats } from '../chat/tables';
import { pushTo } from '../push/send';
import { holdAgenda } from './agenda';
import { typeOfMessage } from './deeds';
import type { Campaign, Deed } from './notice';
import { agenda, arrivals } from './tables';

/** How long a mail waits for more to tell, and for the member to answer a push. */
export const GATHERING = 5 * MINUTE;
export const REMIND_AFTER = DAY;

interface Arrival {
  accountId: number;
  senderId: number;
  /** Both are missing for a like. */
  conversation?: number;
  message?: number;
  arrivedAt: Date;
  mailAt: Date;
  remindAt: Date;
}

/** Notes an arrival, and plans the mail and the reminder as `plan` would. */
const noteArrival = prepared(
  (db, { conversation, message, mailAt, remindAt, ...arrival }: Slots<Arrival>) => {
    const { accountId, senderId } = arrival;
    const planned = db
      .insert(agenda)
      .values([
        { accountId, topic: 'activity', dueAt: mailAt },
        { accountId, topic: 'unread', dueAt: remindAt },
      ])
      .onConflictDoNothing();
    const insert = db.with(db.$with('planned').as(planned)).insert(arrivals);
    if (!conversation || !message) {
      return insert.values({ ...arrival, kind: 'like', type: 'like' }).onConflictDoNothing();
    }
    const hadReadAll = db
      .select()
      .from(chats)
      .where(and(chatOf(accountId, senderId), eq(chats.unread, 1)));
    // A new run of unread messages replaces the old one. It gets a new id, or a mail under way would settle it.
    const anew = { id: sql`default`, type: sql`excluded.type`, arrivedAt: sql`excluded.arrived_at` };
    return insert
      .values({ ...arrival, kind: 'message', type: typeOfMessage(conversation, message) })
      .onConflictDoUpdate({
        target: [arrivals.accountId, arrivals.senderId, arrivals.kind],
        set: { ...anew, mailed: false, reminded: false },
        setWhere: exists(hadReadAll),
      });
  },
);

/**
 * Tells a member of a message, like or match: by push at once, and by mail if they stay away.
 * Not for a fictional profile, which has no account.
 */
export async function notifyOf(tx: Services, member: number, deed: Deed): Promise<void> {
  const { db, clock } = tx;
  const arrival = {
    accountId: member,
    senderId: deed.profile,
    ...(deed.type === 'message' && { conversation: deed.conversation, message: deed.message }),
    arrivedAt: clock.now(),
    mailAt: fromNow(clock, GATHERING),
    remindAt: fromNow(clock, REMIND_AFTER),
  };
  await together(holdAgenda(tx, member), pushTo(tx, member, deed), noteArrival(db, arrival));
}

/** Sends what staff wrote to one member, on each channel that they have switched on when its turn comes. */
export async function sendCampaign(
  { db, clock }: Services,
  accountId: number,
  campaign: Campaign,
  dueAt = clock.now(),
): Promise<void> {
  if (!/^\/(?![/\\])\S*$/.test(campaign.action.path)) {
    throw new Error('A campaign must link to a path on the site.');
  }
  await db
    .insert(agenda)
    .values({ accountId, topic: `campaign-${campaign.id}`, campaign, dueAt })
    .onConflictDoNothing();
}
