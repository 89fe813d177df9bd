import { failure } from '@kindling/shared/contract';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { notFound } from '../base/refusal';
import { hashToken } from '../base/tokens';
import type { Api } from '../http/api';
import { siteContext, type SiteContext } from '../http/context';
import { oneClickUrl } from './checkout';
import { closeUnpaid, findOrder, orderPagePath } from './orders';
import { checkOrder } from './pending';
import type { OrderRow } from './tables';

const params = z.object({ id: z.uuid() });
const querystring = z.object({ key: z.string() });

interface Visit {
  Params: z.infer<typeof params>;
  Querystring: z.infer<typeof querystring>;
}

/** Gives where to go next, if that is not the order's page. */
type Step = (ctx: SiteContext, order: OrderRow, key: string) => Promise<string | undefined> | Promise<void>;

/** The key stands in for a login, since a bank may send the buyer back in another browser. */
async function take(step: Step, request: FastifyRequest<Visit>): Promise<string> {
  const ctx = await siteContext(request);
  const { key } = request.query;
  const order = await findOrder(ctx.db, request.params.id);
  if (order?.siteId !== ctx.site.id || order.declineTokenHash !== hashToken(key)) throw notFound();
  return (await step(ctx, order, key)) ?? orderPagePath(order.id);
}

/** The addresses that a buyer's browser passes on its way to and from a provider. */
export function returnRoutes({ app }: Api): void {
  function serve(name: string, summary: string, step: Step): void {
    const response = { 302: z.undefined(), '4xx': failure };
    app.get<Visit>(
      `/api/orders/:id/${name}`,
      { schema: { summary, tags: ['payments'], params, querystring, response }, exposeHeadRoute: false },
      async (request, reply) => reply.redirect(await take(step, request)),
    );
  }

  serve('returned', 'Where PayPal sends a buyer who approved: collects the payment', (ctx, order) =>
    // The order's page waits, and the sweep asks again.
    checkOrder(ctx, order).catch((err: unknown) =>
      ctx.log.error({ err }, 'A payment was not collected yet.'),
    ),
  );
  serve(
    'declined',
    'Where a provider sends a declined buyer: fails the order if it is pending',
    (ctx, order) => closeUnpaid(ctx.db, order.id, 'failed'),
  );
  serve('cancelled', 'Where a provider sends a buyer who gave up: cancels a pending order', (ctx, order) =>
    closeUnpaid(ctx.db, order.id, 'cancelled'),
  );
  serve(
    'one-click',
    "Leads the buyer to the provider's page with their saved card",
    async (ctx, order, key) => {
      const { member } = ctx;
      if (member?.id !== order.accountId || !order.savedCard || order.status !== 'pending') return undefined;
      return oneClickUrl({ ...ctx, member }, order, key);
    },
  );
}
