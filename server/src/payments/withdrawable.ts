import type { WithdrawableOrder } from '@kindling/shared/contract';
import { and, desc, eq, gt } from 'drizzle-orm';
import { DAY, fromNow } from '../base/clock';
import type { MemberServices } from '../http/context';
import { orders } from './tables';

/** Free credits count as spent first and then the oldest order's, so the balance belongs to the newest orders. */
export async function withdrawableOrders({
  db,
  clock,
  site,
  member,
}: MemberServices): Promise<WithdrawableOrder[]> {
  const period = site.settings.refund_days * DAY;
  const recent = await db
    .select()
    .from(orders)
    .where(
      and(
        eq(orders.accountId, member.id),
        eq(orders.status, 'completed'),
        gt(orders.completedAt, fromNow(clock, -period)),
      ),
    )
    .orderBy(desc(orders.completedAt));

  let balance = member.account.credits;
  return recent.flatMap(({ id, credits, reversedCredits, completedAt }) => {
    const unspent = Math.min(balance, credits - reversedCredits);
    balance -= unspent;
    if (unspent === 0 || !completedAt) return [];
    return {
      id,
      credits,
      unspent_credits: unspent,
      until: new Date(completedAt.getTime() + period).toISOString(),
    };
  });
}
