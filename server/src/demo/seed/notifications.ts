import { and, eq, gt } from 'drizzle-orm';
import { accounts } from '../../accounts/tables';
import { chats } from '../../chat/tables';
import type { SiteServices } from '../../http/context';
import { arrivals } from '../../notifications/tables';

/** Leaves the unread messages unmailed, so that the mailbox has something to send when asked. */
export async function seedArrivals({ db, clock, site }: SiteServices): Promise<void> {
  const unread = await db
    .select({ accountId: chats.profileId, senderId: chats.partnerId })
    .from(chats)
    .innerJoin(accounts, eq(accounts.id, chats.profileId))
    .where(and(eq(accounts.siteId, site.id), gt(chats.unread, 0)));
  const arrival = { kind: 'message', type: 'new_messages', arrivedAt: clock.now(), reminded: true } as const;
  for (const pair of unread)
    await db
      .insert(arrivals)
      .values({ ...pair, ...arrival })
      .onConflictDoNothing();
}
