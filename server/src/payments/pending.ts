import { eq } from 'drizzle-orm';
import { fromNow, HOUR } from '../base/clock';
import type { Job } from '../base/jobs';
import { providerOf } from './methods';
import { closeUnpaid, findOrder } from './orders';
import { settleSale } from './settlement';
import { orders } from './tables';

const PRICE_HELD_FOR = HOUR;

/** While the provider cannot tell, the order stays pending, and the next sweep asks again. */
export const checkPendingOrder: Job<{ order: string }> = {
  name: 'check-pending-order',
  retries: 0,
  async run(services, data) {
    const order = await findOrder(services.db, data.order);
    if (order?.status !== 'pending') return;

    const sale = await providerOf(services.config, order.method)?.findSale(order);
    if (sale) await settleSale(services, order, sale);
    if (order.createdAt <= fromNow(services.clock, -PRICE_HELD_FOR)) {
      await closeUnpaid(services.db, order.id, 'cancelled');
    }
  },
};

/** Finds payments whose news never came. Each order gets its own job, so that one failure stops no other. */
export const sweepPendingOrders: Job = {
  name: 'sweep-pending-orders',
  schedule: '*/5 * * * *',
  retries: 0,
  async run({ db, jobs }) {
    const pending = await db.select({ order: orders.id }).from(orders).where(eq(orders.status, 'pending'));
    for (const data of pending) await jobs.enqueue(db, checkPendingOrder, data);
  },
};
