import { and, eq, inArray } from 'drizzle-orm';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { html, type Html } from '../../base/html';
import type { Services } from '../../base/services';
import { keysOf } from '../../payments/keys';
import { toDecimal } from '../../payments/money';
import { orders, refunds, type OrderRow, type RefundRow } from '../../payments/tables';
import { hasBasicAuth } from '../payments/accounts';
import { priceOf } from '../payments/choices';
import { PAYMENTS_PATH } from '../payments/page';
import { giveBack, saleIdOf, salesOf, TRANSACTION_PREFIX, type Sale } from './sales';
import { shopsOf } from './shop';

export const CONTROL_CENTER_PATH = '/demo/verotel-control-center';

function fail(reply: FastifyReply, status: number, title: string): FastifyReply {
  return reply.code(status).send({ error: { status, title } });
}

function tasksOf({ db }: Services): Promise<{ refund: RefundRow; order: OrderRow }[]> {
  return db
    .select({ refund: refunds, order: orders })
    .from(refunds)
    .innerJoin(orders, eq(orders.id, refunds.orderId))
    .where(and(eq(refunds.status, 'manual'), inArray(orders.method, ['card', 'ideal'])))
    .orderBy(refunds.id);
}

/** Lets a visitor do what staff would do in Verotel's Control Center. */
export async function taskForms(services: Services): Promise<Html | false> {
  const buttons = (await tasksOf(services)).map(({ refund, order }) => {
    const price = priceOf(toDecimal(refund.amount - refund.paidAmount), order.currency);
    return html`<button class="button" name="refund" value="${refund.id}">
      Refund ${price} of ${order.id.slice(0, 8)}
    </button>`;
  });
  return (
    buttons.length > 0 &&
    html`<form method="post" action="${CONTROL_CENTER_PATH}">
      <h2>Refunds that wait for staff at Verotel</h2>
      ${buttons}
    </form>`
  );
}

async function payTask(
  services: Services,
  { refund, order }: { refund: RefundRow; order: OrderRow },
): Promise<void> {
  const brand = order.method === 'card' ? 'verotel' : 'yoursafe';
  const keys = await keysOf(services, order.siteId, brand);
  const shop = (await shopsOf(services, brand)).find(({ shop_id }) => shop_id === keys?.shop_id);
  if (!shop) return;
  const saleID = order.saleId ?? saleIdOf(order.id);
  // The demo's history was never paid here.
  const seeded: Sale = {
    saleID,
    shopID: shop.shop_id,
    referenceID: order.id,
    priceAmount: toDecimal(order.amount),
    priceCurrency: order.currency,
    description: '',
    page: '',
    stage: 'paid',
    returned: 0,
    createdAt: order.createdAt.toISOString(),
  };
  await salesOf(services).change(saleID, (known) => known ?? seeded);
  await giveBack(services, shop, { saleID, event: 'credit', amount: refund.amount - refund.paidAmount });
}

export function controlCenterRoutes(app: FastifyInstance): void {
  const { services } = app;

  app.post<{ Params: { id: string } }>(
    `${CONTROL_CENTER_PATH}/api/transaction/:id/refund`,
    async (request, reply) => {
      const shops = await shopsOf(services, 'verotel');
      const allowed = shops.filter((shop) => hasBasicAuth(request, shop.api_user, shop.api_password));
      if (allowed.length === 0) return fail(reply, 401, 'Unauthorized');
      if (request.headers.accept !== 'application/json; version=2.0.0')
        return fail(reply, 406, 'Unknown version');

      const { id } = request.params;
      const sale = id.startsWith(TRANSACTION_PREFIX)
        ? await salesOf(services).get(id.slice(TRANSACTION_PREFIX.length))
        : undefined;
      const shop = allowed.find(({ shop_id }) => shop_id === sale?.shopID);
      if (!sale || !shop) return fail(reply, 404, 'Transaction not found');

      const made =
        sale.returned === 0 && (await giveBack(services, shop, { saleID: sale.saleID, event: 'credit' }));
      if (!made) return fail(reply, 422, 'This transaction cannot be refunded');
      return { refund_transaction_id: Number(made), is_success: true };
    },
  );

  app.post<{ Body: { refund?: string } | null }>(CONTROL_CENTER_PATH, async ({ body }, reply) => {
    const task = (await tasksOf(services)).find(({ refund }) => String(refund.id) === body?.refund);
    if (task) await payTask(services, task);
    return reply.redirect(PAYMENTS_PATH, 303);
  });
}
