import { eq } from 'drizzle-orm';
import { loadMember } from '../accounts/member';
import { only } from '../base/database';
import type { Api } from '../http/api';
import { offsetOf } from '../office/paging';
import { refundableAmount } from '../payments/refunds';
import { orders } from '../payments/tables';
import { historyOf } from './order-history';
import { bookedOrders, orderOnSite, searchOrders } from './orders';
import { closeNotice, closeStray, listProblems } from './problems';
import { markRefundPaid, refundOrder, searchRefunds } from './refunds';
import { salesByRelease } from './release-sales';
import { byCurrency, periodOf, revenueRows } from './revenue';

const FINANCE = ['finance'] as const;

export function orderRoutes(api: Api): void {
  api.office('GET /api/admin/sites/{site}/orders', FINANCE, (ctx, { query }) => searchOrders(ctx, query));
  api.office('GET /api/admin/sites/{site}/orders/{id}', FINANCE, async (ctx, { params }) => {
    const order = await orderOnSite(ctx, params.id);
    return {
      order: only(await bookedOrders(ctx, eq(orders.id, order.id))),
      refundable: await refundableAmount(ctx.db, order),
      balance: (await loadMember(ctx.db, order.accountId)).account.credits,
      history: await historyOf(ctx.db, order),
    };
  });
  api.office('POST /api/admin/sites/{site}/orders/{id}/refunds', FINANCE, (tx, { params, body }) =>
    refundOrder(tx, params.id, body),
  );

  api.office('GET /api/admin/sites/{site}/refunds', FINANCE, (ctx, { query }) => searchRefunds(ctx, query));
  api.office('POST /api/admin/sites/{site}/refunds/{id}/paid', FINANCE, (tx, { params }) =>
    markRefundPaid(tx, params.id),
  );

  api.office('GET /api/admin/sites/{site}/payment-problems', FINANCE, listProblems);
  api.office('POST /api/admin/sites/{site}/payment-problems/strays/dealt-with', FINANCE, (tx, { body }) =>
    closeStray(tx, body.order, body.sale_id),
  );
  api.office('POST /api/admin/sites/{site}/payment-problems/notices/dealt-with', FINANCE, (tx, { body }) =>
    closeNotice(tx, body.id),
  );

  api.office('GET /api/admin/sites/{site}/revenue', FINANCE, async (ctx, { query }) => {
    const rows = await revenueRows(ctx, periodOf(ctx, query));
    return { rows: rows.slice(offsetOf(query), offsetOf(query) + query.per_page), total: rows.length };
  });
  api.office('GET /api/admin/sites/{site}/revenue/summary', FINANCE, async (ctx, { query, request }) => {
    const period = periodOf(ctx, query);
    const { strays, notices } = await listProblems(ctx);
    const byHand = await searchRefunds(ctx, { status: 'manual', page: 1, per_page: 1 });
    return {
      ...period,
      currencies: byCurrency(await revenueRows(ctx, period), period),
      releases: await salesByRelease(ctx, await request.server.registry(), period),
      to_do: strays.length + notices.length + byHand.total,
    };
  });
}
