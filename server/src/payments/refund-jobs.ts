import { and, eq } from 'drizzle-orm';
import { DAY, fromNow } from '../base/clock';
import type { Job } from '../base/jobs';
import type { Services } from '../base/services';
import { withSite } from '../sites/site';
import { providerOf } from './methods';
import type { RefundOutcome } from './provider';
import { settleReversal } from './settlement';
import { orders, refunds, type OrderRow, type RefundRow } from './tables';

const TRIED_FOR = DAY;

async function askProvider(services: Services, order: OrderRow, refund: RefundRow): Promise<RefundOutcome> {
  const provider = await providerOf(await withSite(services, order.siteId), order.method);
  if (!provider?.refund) return { state: 'manual', reason: 'Refunds of this method are paid by hand.' };
  if (refund.paidAmount > 0) return { state: 'manual', reason: 'A part has been paid back already.' };
  try {
    return await provider.refund(order, refund);
  } catch (error) {
    if (refund.createdAt > fromNow(services.clock, -TRIED_FOR)) throw error;
    return { state: 'manual', reason: 'The provider has not answered for a day. See there whether it paid.' };
  }
}

export const payRefund: Job<{ refund: number }> = {
  name: 'pay-refund',
  retries: 5,
  async run(services, data) {
    const isWaiting = and(eq(refunds.id, data.refund), eq(refunds.status, 'pending'));
    const [found] = await services.db
      .select({ refund: refunds, order: orders })
      .from(refunds)
      .innerJoin(orders, eq(orders.id, refunds.orderId))
      .where(isWaiting);
    if (!found) return;

    const { order, refund } = found;
    const outcome = await askProvider(services, order, refund);
    if (outcome.state === 'paid') {
      await settleReversal(services, order, { ...outcome.reversal, refundId: refund.id });
    } else if (outcome.state === 'manual') {
      await services.db.update(refunds).set({ status: 'manual', note: outcome.reason }).where(isWaiting);
    }
  },
};

/** Takes up the refunds that outlasted their retries, or that the provider is still paying. */
export const sweepRefunds: Job = {
  name: 'sweep-refunds',
  schedule: '17 * * * *',
  retries: 0,
  async run({ db, jobs }) {
    const waiting = await db
      .select({ refund: refunds.id })
      .from(refunds)
      .where(eq(refunds.status, 'pending'));
    for (const data of waiting) await jobs.enqueue(db, payRefund, data);
  },
};
