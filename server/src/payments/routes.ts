import { HOUR } from '../base/clock';
import { notFound } from '../base/refusal';
import { presentOffers, presentOwnCodes } from '../discounts/presenter';
import type { Api } from '../http/api';
import { bundlesIn } from './bundles';
import { prepareCheckout } from './checkout';
import { paymentCountry } from './country';
import { methodsFor } from './methods';
import { findOrder, insertOrder } from './orders';
import { presentBundle, presentOrder } from './presenter';
import { releaseOfBuyer } from './release';

export function paymentRoutes(api: Api): void {
  api.anyone('GET /api/bundles', async (ctx, { query }) => {
    const country = paymentCountry(ctx, query.country);
    const bundles = (await bundlesIn(ctx, country)).map(presentBundle);
    const currencies = bundles.map((bundle) => bundle.currency);
    const offers = [...(await presentOffers(ctx, country)), ...(await presentOwnCodes(ctx, country))];
    return { bundles, methods: await methodsFor(ctx, country, currencies), country, offers };
  });

  api.member('POST /api/orders', {
    limit: { max: 60, window: HOUR },
    prepare: (ctx, { body }) => prepareCheckout(ctx, body),
    async handle(tx, { prepared: { draft, url }, request }) {
      const release = await releaseOfBuyer(tx, request);
      return { order: presentOrder(await insertOrder(tx.db, { ...draft, release })), redirect_url: url };
    },
  });

  api.member('GET /api/orders/{id}', async ({ db, member }, { params }) => {
    const order = await findOrder(db, params.id);
    if (order?.accountId !== member.id) throw notFound();
    return { order: presentOrder(order) };
  });
}
