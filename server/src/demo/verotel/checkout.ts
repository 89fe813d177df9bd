import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { html, type Html } from '../../base/html';
import { sendStandInPage } from './page';
import { findSale, saleIdOf, sell } from './sales';
import { checkRequest, type Shop } from './shop';

const returnAddress = z.url({ protocol: /^https?$/ });

const startOrder = z.strictObject({
  type: z.literal('purchase'),
  priceAmount: z.string().regex(/^(?!0+\.00)\d+\.\d\d$/),
  priceCurrency: z.enum(['USD', 'EUR', 'GBP', 'AUD', 'CAD', 'CHF', 'DKK', 'NOK', 'SEK']),
  description: z.string().min(1).max(100),
  referenceID: z.string().min(1),
  successURL: returnAddress,
  declineURL: returnAddress,
  paymentMethod: z.literal('CC').optional(),
  email: z.email().optional(),
  oneClickToken: z.string().optional(),
});
type StartOrder = z.infer<typeof startOrder>;

const answer = z.object({ decision: z.enum(['approve', 'decline']) });

function summaryOf({ description, priceAmount, priceCurrency }: StartOrder): Html {
  const price = new Intl.NumberFormat('en', { style: 'currency', currency: priceCurrency });
  return html`<dl>
    <dt>${description}</dt>
    <dd>${price.format(Number(priceAmount))}</dd>
  </dl>`;
}

function showOrder(reply: FastifyReply, order: StartOrder, paid: boolean): FastifyReply {
  const choice = paid
    ? html`<a class="button primary" href="${order.successURL}">Return to the site</a>`
    : html`<form method="post">
        <button class="button primary" name="decision" value="approve">Approve</button>
        <button class="button" name="decision" value="decline">Decline</button>
      </form>`;
  return sendStandInPage(reply, {
    title: paid ? 'This order is paid' : 'Test payment',
    content: html`${summaryOf(order)}${choice}`,
    // The buyer's login is on the host that they came from.
    guide: new URL('/demo', order.successURL).href,
  });
}

function refuse(reply: FastifyReply, status: number, fault: string): FastifyReply {
  return sendStandInPage(reply.code(status), {
    title: 'Payment refused',
    content: html`<p>${fault}</p>`,
    guide: '/demo',
  });
}

/** Shows the checkout, and takes its form, which posts to the same signed address. */
export async function checkout(
  shop: Shop,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const checked = checkRequest(shop, request.url, startOrder);
  if ('fault' in checked) return refuse(reply, 400, checked.fault);

  const order = checked.request;
  const { storage } = request.server.services;
  const sale = await findSale(storage, saleIdOf(order.referenceID));
  if (sale && (sale.priceAmount !== order.priceAmount || sale.priceCurrency !== order.priceCurrency)) {
    return refuse(reply, 400, 'This referenceID belongs to another sale.');
  }
  if (request.method !== 'POST') return showOrder(reply, order, sale !== undefined);

  const decision = answer.safeParse(request.body).data?.decision;
  if (!decision) return refuse(reply, 400, 'Choose Approve or Decline.');
  if (decision === 'decline') return reply.redirect(order.declineURL, 303);
  if (sale ?? (await sell(storage, shop, order))) return reply.redirect(order.successURL, 303);
  return refuse(reply, 502, 'The site did not acknowledge the payment, so it was refunded.');
}
