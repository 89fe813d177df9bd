import { html } from '../../base/html';
import type { Extension } from '../../extension';
import { paypalStandIn } from '../paypal';
import { listOrders } from '../paypal/orders';
import { verotelStandIn } from '../verotel';
import { taskForms } from '../verotel/control-center';
import { listSales } from '../verotel/sales';
import { PAYMENTS_PATH, sendStandInPage } from './page';

const MOST_LISTED = 30;

/** Every payment provider, played over real HTTP so that the real adapters run. */
export const paymentStandIns = {
  name: 'payment stand-ins',

  adapt: (services, origin) => paypalStandIn.adapt(verotelStandIn.adapt(services, origin), origin),

  async routes(api) {
    const { services } = api.app;
    verotelStandIn.routes(api);
    await paypalStandIn.routes(api);

    api.app.get(PAYMENTS_PATH, async (_request, reply) => {
      const rows = [...(await listSales(services)), ...(await listOrders(services))]
        .sort((one, other) => other.createdAt.localeCompare(one.createdAt))
        .slice(0, MOST_LISTED)
        .map(
          ({ page, description, price, state }) =>
            html`<li>
              <a href="${page}"
                ><span>${description} <small>${state}</small></span> <b>${price}</b></a
              >
            </li>`,
        );
      const list =
        rows.length > 0
          ? html`<ul>
              ${rows}
            </ul>`
          : html`<p>Buy credits, and the payment shows here to settle, refund or charge back.</p>`;
      return sendStandInPage(reply, {
        title: 'Test payments',
        content: html`${list}${await taskForms(services)}`,
      });
    });
  },
} satisfies Extension;
