import type { MailStopReason } from '@kindling/shared/contract';
import { and, eq, sql } from 'drizzle-orm';
import { accounts } from '../accounts/tables';
import { announce } from '../base/events';
import type { SiteServices } from '../http/context';

/** Ends notification mail to an address on this site. Mail about the account or a payment still goes. */
export async function stopMail(ctx: SiteServices, address: string, reason: MailStopReason): Promise<void> {
  const others = sql`array_remove(${accounts.notificationsDisabled}, ${reason})`;
  const stopped = await ctx.db
    .update(accounts)
    .set({ notificationsDisabled: sql`array_append(${others}, ${reason})` })
    .where(and(eq(accounts.siteId, ctx.site.id), eq(accounts.email, address)))
    .returning({ id: accounts.id });
  for (const { id } of stopped) await announce(ctx, id, { type: 'account' });
}
