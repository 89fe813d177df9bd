import type { RefusedNotice, StrayPayment } from '@kindling/shared/contract';
import { and, desc, eq, isNull, or, type SQL } from 'drizzle-orm';
import { StaffRefusal } from '../base/refusal';
import type { OfficeContext } from '../office/access';
import { orders, refusedNotices, strayPayments } from '../payments/tables';
import { inFigures } from './money';
import { orderOnSite } from './orders';

/** Of each kind. More show as these are dealt with. */
const MOST_LISTED = 200;

/** News that named no site is for those who work on every site. */
function openNotices({ site, actor }: OfficeContext): SQL | undefined {
  const siteless = actor.siteIds === null ? isNull(refusedNotices.siteId) : undefined;
  return and(isNull(refusedNotices.resolvedAt), or(eq(refusedNotices.siteId, site.id), siteless));
}

function notOpen(): StaffRefusal {
  return new StaffRefusal(404, 'not_open', 'This is no longer open. Reload to see what is.');
}

export async function listProblems(
  ctx: OfficeContext,
): Promise<{ strays: StrayPayment[]; notices: RefusedNotice[] }> {
  const strays = await ctx.db
    .select({ stray: strayPayments, method: orders.method })
    .from(strayPayments)
    .innerJoin(orders, eq(orders.id, strayPayments.orderId))
    .where(and(eq(orders.siteId, ctx.site.id), isNull(strayPayments.resolvedAt)))
    .orderBy(strayPayments.createdAt)
    .limit(MOST_LISTED);
  const notices = await ctx.db
    .select()
    .from(refusedNotices)
    .where(openNotices(ctx))
    .orderBy(desc(refusedNotices.lastAt))
    .limit(MOST_LISTED);
  return {
    strays: strays.map(({ stray, method }) => ({
      ...stray,
      method,
      order: stray.orderId,
      sale_id: stray.saleId,
      at: stray.createdAt.toISOString(),
    })),
    notices: notices.map((notice) => ({ ...notice, order: notice.orderId, at: notice.lastAt.toISOString() })),
  };
}

export async function closeStray(tx: OfficeContext, orderId: string, saleId: string): Promise<void> {
  const order = await orderOnSite(tx, orderId);
  const [stray] = await tx.db
    .update(strayPayments)
    .set({ resolvedAt: tx.clock.now() })
    .where(
      and(
        eq(strayPayments.orderId, orderId),
        eq(strayPayments.saleId, saleId),
        isNull(strayPayments.resolvedAt),
      ),
    )
    .returning();
  if (!stray) throw notOpen();
  tx.audit.subject = order.accountId;
  tx.audit.details = `Sale ${saleId} of ${inFigures(stray.amount, stray.currency)}, for order ${orderId}.`;
}

export async function closeNotice(tx: OfficeContext, id: number): Promise<void> {
  const [notice] = await tx.db
    .update(refusedNotices)
    .set({ resolvedAt: tx.clock.now() })
    .where(and(eq(refusedNotices.id, id), openNotices(tx)))
    .returning();
  if (!notice) throw notOpen();
  tx.audit.details = `${notice.provider}: ${notice.fault}.`;
}
