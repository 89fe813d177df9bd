import type { WithdrawableOrder } from '@kindling/shared/contract';
import { and, eq, gt } from 'drizzle-orm';
import { DAY, fromNow } from '../base/clock';
import type { MemberServices } from '../http/context';
import { orders } from '../payments/tables';
import { selectStandings, type Standing } from './standing';

const paidAt = ({ order }: Standing): number => order.completedAt?.getTime() ?? 0;

/** Free credits count as spent first and then the oldest order's, so the balance belongs to the newest orders. */
export async function withdrawableOrders({
  db,
  clock,
  site,
  member,
}: MemberServices): Promise<WithdrawableOrder[]> {
  const period = site.settings.refund_days * DAY;
  const recent = await selectStandings(
    db,
    and(
      eq(orders.accountId, member.id),
      eq(orders.status, 'completed'),
      gt(orders.completedAt, fromNow(clock, -period)),
    ),
  );

  let balance = member.account.credits;
  return recent
    .filter(({ withdrawal }) => !withdrawal)
    .sort((one, other) => paidAt(other) - paidAt(one))
    .flatMap((standing) => {
      const { id, credits, reversedCredits, amount, currency } = standing.order;
      const unspent = Math.min(balance, credits - reversedCredits);
      balance -= unspent;
      const left = amount - standing.refunded - standing.owed;
      const refund = Math.min(Math.round((amount * unspent) / credits), left);
      if (unspent <= 0 || refund <= 0) return [];
      const until = new Date(paidAt(standing) + period).toISOString();
      return { id, credits, unspent_credits: unspent, refund, currency, until };
    });
}
