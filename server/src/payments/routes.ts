import { failure } from '@kindling/shared/contract';
import { z } from 'zod';
import { HOUR } from '../base/clock';
import { notFound } from '../base/refusal';
import { hashToken } from '../base/tokens';
import { presentOffers, presentOwnCodes } from '../discounts/presenter';
import type { Api } from '../http/api';
import { siteContext } from '../http/context';
import { bundlesIn } from './bundles';
import { paymentCountry } from './country';
import { methodsFor } from './methods';
import { closeUnpaid, findOrder, orderPagePath, placeOrder } from './orders';
import { presentBundle, presentOrder } from './presenter';

const declined = {
  summary:
    'Where a provider sends a buyer who did not pay: fails the order if it is pending, and leads to its page',
  tags: ['payments'],
  params: z.object({ id: z.uuid() }),
  querystring: z.object({ token: z.string() }),
  response: { 302: z.undefined(), '4xx': failure },
};

export function paymentRoutes(api: Api): void {
  api.anyone('GET /api/bundles', async (ctx, { query }) => {
    const country = paymentCountry(ctx, query.country);
    const bundles = (await bundlesIn(ctx, country)).map(presentBundle);
    const currencies = bundles.map((bundle) => bundle.currency);
    const offers = [...(await presentOffers(ctx, country)), ...(await presentOwnCodes(ctx, country))];
    return { bundles, methods: methodsFor(ctx.config, currencies), country, offers };
  });

  api.member('POST /api/orders', {
    limit: { max: 60, window: HOUR },
    async handle(tx, { body }) {
      const { order, checkoutUrl } = await placeOrder(tx, body);
      return { order: presentOrder(order), redirect_url: checkoutUrl };
    },
  });

  api.member('GET /api/orders/{id}', async ({ db, member }, { params }) => {
    const order = await findOrder(db, params.id);
    if (order?.accountId !== member.id) throw notFound();
    return { order: presentOrder(order) };
  });

  api.app.get<{ Params: { id: string }; Querystring: { token: string } }>(
    '/api/orders/:id/declined',
    { schema: declined, exposeHeadRoute: false },
    async (request, reply) => {
      const { db, site } = await siteContext(request);
      const order = await findOrder(db, request.params.id);
      if (order?.siteId !== site.id || order.declineTokenHash !== hashToken(request.query.token))
        throw notFound();
      await closeUnpaid(db, order.id, 'failed');
      return reply.redirect(orderPagePath(order.id));
    },
  );
}
