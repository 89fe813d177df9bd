import { and, eq } from 'drizzle-orm';
import { accounts } from '../accounts/tables';
import { DAY, fromNow, MINUTE } from '../base/clock';
import type { Services } from '../base/services';
import { chatOf } from '../chat/conversation';
import { chats } from '../chat/tables';
import { pushTo } from '../push/send';
import { holdAgenda, plan } from './agenda';
import { typeOfDeed } from './deeds';
import type { Campaign, Deed } from './notice';
import { agenda, arrivals } from './tables';

/** How long a mail waits for more to tell, and for the member to answer a push. */
export const GATHERING = 5 * MINUTE;
export const REMIND_AFTER = DAY;

async function noteArrival(tx: Services, accountId: number, deed: Deed): Promise<void> {
  const { db, clock } = tx;
  const senderId = deed.profile;
  const kind = deed.type === 'message' ? 'message' : 'like';
  const hadReadAll = and(chatOf(accountId, senderId), eq(chats.unread, 1));
  if (kind === 'message' && (await db.$count(chats, hadReadAll)) > 0) {
    await db
      .delete(arrivals)
      .where(
        and(eq(arrivals.accountId, accountId), eq(arrivals.senderId, senderId), eq(arrivals.kind, kind)),
      );
  }
  await db
    .insert(arrivals)
    .values({ accountId, senderId, kind, type: await typeOfDeed(tx, deed), arrivedAt: clock.now() })
    .onConflictDoNothing();
}

/** Tells a member of a message, like or match: by push at once, and by mail if they stay away. */
export async function notifyOf(tx: Services, member: number, deed: Deed): Promise<void> {
  // A fictional profile has no account.
  if ((await tx.db.$count(accounts, eq(accounts.id, member))) === 0) return;
  await pushTo(tx, member, deed);
  await holdAgenda(tx, member);
  await noteArrival(tx, member, deed);
  await plan(tx, member, 'activity', fromNow(tx.clock, GATHERING));
  await plan(tx, member, 'unread', fromNow(tx.clock, REMIND_AFTER));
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
