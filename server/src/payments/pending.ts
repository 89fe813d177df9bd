import { and, eq, gt, inArray, isNull, lte, or } from 'drizzle-orm';
import { loadMember } from '../accounts/member';
import { DAY, fromNow, HOUR } from '../base/clock';
import type { Job } from '../base/jobs';
import type { Services } from '../base/services';
import { withSite } from '../sites/site';
import { providerOf } from './methods';
import { closeUnpaid, findOrder } from './orders';
import { forgetExpiredCards } from './saved-cards';
import { settleReversal, settleSale } from './settlement';
import { orders, type OrderRow } from './tables';

const PRICE_HELD_FOR = HOUR;
const SHUT_OUT = ['suspended', 'banned', 'deleting', 'erased'];

/** A checkout page can stay open long after its order was closed here. */
const CLOSED_ORDERS = { watchedFor: 7 * DAY, askedEvery: 6 * HOUR };

/** Asks the provider about an unpaid order, and acts on the answer. Throws if the provider cannot tell. */
export async function checkOrder(services: Services, given: OrderRow): Promise<void> {
  const { db, clock } = services;
  if (given.completedAt) return;
  // A closed order is not collected, and nor is money for credits that the buyer could not spend.
  const isShutOut = SHUT_OUT.includes((await loadMember(db, given.accountId)).profile.status);
  const order: OrderRow = isShutOut ? { ...given, status: 'cancelled' } : given;
  const provider = await providerOf(await withSite(services, order.siteId), order.method);
  const standing = (await provider?.standingOf?.(order)) ?? { state: 'unpaid' };

  if (standing.state === 'paid') {
    for (const reversal of standing.reversals ?? []) await settleReversal(services, order, reversal);
    await settleSale(services, order, standing.sale);
  }
  if (standing.state === 'declined') await closeUnpaid(db, order.id, 'failed');
  if (standing.state !== 'underway' && order.createdAt <= fromNow(clock, -PRICE_HELD_FOR)) {
    await closeUnpaid(db, order.id, 'cancelled');
  }
  if (order.status !== 'pending') {
    await db.update(orders).set({ checkedAt: clock.now() }).where(eq(orders.id, order.id));
  }
}

/** While the provider cannot tell, the order stays as it is, and the next sweep asks again. */
export const checkPendingOrder: Job<{ order: string }> = {
  name: 'check-pending-order',
  retries: 0,
  async run(services, data) {
    const order = await findOrder(services.db, data.order);
    if (order) await checkOrder(services, order);
  },
};

/** Finds payments whose news never came. Each order gets its own job, so that one failure stops no other. */
export const sweepPendingOrders: Job = {
  name: 'sweep-pending-orders',
  schedule: '*/5 * * * *',
  retries: 0,
  async run(services) {
    const { db, jobs, clock } = services;
    const closedLately = and(
      inArray(orders.status, ['failed', 'cancelled']),
      gt(orders.createdAt, fromNow(clock, -CLOSED_ORDERS.watchedFor)),
      or(isNull(orders.checkedAt), lte(orders.checkedAt, fromNow(clock, -CLOSED_ORDERS.askedEvery))),
    );
    const due = await db
      .select({ order: orders.id })
      .from(orders)
      .where(and(isNull(orders.completedAt), or(eq(orders.status, 'pending'), closedLately)));
    for (const data of due) await jobs.enqueue(db, checkPendingOrder, data);
    await forgetExpiredCards(services);
  },
};
