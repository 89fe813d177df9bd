import { DAY, fromNow } from '../base/clock';
import { takeTurn } from '../base/database';
import type { Services } from '../base/services';
import type { SiteServices } from '../http/context';
import type { Topic } from './notice';
import { agenda } from './tables';

const PROFILE_REMINDER_AFTER = 2 * DAY;
const OFFER_REMINDER_BEFORE = DAY;

/** Without this, an entry could be finished just as a new cause counts on it being there. */
export function holdAgenda({ db }: Services, member: number): Promise<void> {
  return takeTurn(db, `agenda ${member}`);
}

/** A topic that is planned already keeps its time, which is what gathers many causes into one mail. */
export async function plan({ db }: Services, accountId: number, topic: Topic, dueAt: Date): Promise<void> {
  await db.insert(agenda).values({ accountId, topic, dueAt }).onConflictDoNothing();
}

/** For a new account. Nothing else plans these two, so each comes once. */
export async function planReminders(tx: SiteServices, member: number): Promise<void> {
  const offerLasts = tx.site.settings.welcome_days * DAY;
  const offerReminderAfter = Math.max(offerLasts - OFFER_REMINDER_BEFORE, offerLasts / 2);
  await plan(tx, member, 'profile', fromNow(tx.clock, PROFILE_REMINDER_AFTER));
  await plan(tx, member, 'offer', fromNow(tx.clock, offerReminderAfter));
}
