import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Services } from '../../base/services';
import { decisionOf, priceOf, refuse, showPayment, type Decision } from '../payments/choices';
import { giveBack, isTokenGood, keepSale, saleIdOf, salesOf, sell, useUpToken, type Purchase } from './sales';
import { checkRequest, shopsOf, type Brand, type Shop } from './shop';

const returnAddress = z.url({ protocol: /^https?$/ });

const byCard = z.strictObject({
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

const byIdeal = byCard.extend({
  priceCurrency: z.literal('EUR'),
  paymentMethod: z.literal('IDEAL'),
  oneClickToken: z.never('is for cards only').optional(),
});

type StartOrder = z.infer<typeof byCard | typeof byIdeal>;

/** Gives where the buyer goes next, or nothing if the site did not acknowledge the sale. */
async function carryOut(
  services: Services,
  shop: Shop,
  order: StartOrder & Purchase,
  decision: Decision,
): Promise<string | undefined> {
  const saleID = saleIdOf(order.referenceID);
  switch (decision) {
    case 'decline':
    case 'cancel':
      return order.declineURL;
    case 'deny':
      await salesOf(services).change(saleID, (sale) => (sale?.stage === 'pending' ? undefined : sale));
      return order.declineURL;
    case 'pending':
      await keepSale(services, shop.shop_id, order, 'pending');
      return order.successURL;
    case 'refund':
    case 'chargeback':
      await giveBack(services, shop, { saleID, event: decision === 'refund' ? 'credit' : 'chargeback' });
      return order.page;
    default:
      if (!(await sell(services, shop, order))) return undefined;
      if (decision === 'dispute') await giveBack(services, shop, { saleID, event: 'chargeback' });
      return decision === 'leave' ? order.page : order.successURL;
  }
}

/** Shows the checkout, and takes its form, which posts to the same signed address. */
export async function checkout(
  brand: Brand,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const { services } = request.server;
  const checked = checkRequest<StartOrder>(
    await shopsOf(services, brand),
    request.url,
    brand === 'verotel' ? byCard : byIdeal,
  );
  if ('fault' in checked) return refuse(reply, 400, checked.fault);

  const { shop, request: order } = checked;
  const { priceAmount, priceCurrency, oneClickToken } = order;
  const sale = await salesOf(services).get(saleIdOf(order.referenceID));
  if (sale && (sale.priceAmount !== priceAmount || sale.priceCurrency !== priceCurrency)) {
    return refuse(reply, 400, 'This referenceID belongs to another sale.');
  }
  const token = sale ? undefined : oneClickToken;
  if (token && !(await isTokenGood(services, shop, token))) {
    return refuse(reply, 400, 'This oneClickToken is unknown, used or expired.');
  }

  const stage = sale?.stage ?? 'open';
  if (request.method !== 'POST') {
    const card = oneClickToken ? 'Saved card, ending in 1111' : 'Card';
    const method = brand === 'verotel' ? card : 'iDEAL';
    const price = priceOf(priceAmount, priceCurrency);
    return showPayment(reply, {
      stage,
      method,
      price,
      description: order.description,
      siteUrl: order.successURL,
    });
  }

  const decision = decisionOf(request, stage);
  if (!decision)
    return sale ? reply.redirect(order.successURL, 303) : refuse(reply, 400, 'Choose an outcome.');
  if (token) await useUpToken(services, token);
  const next = await carryOut(services, shop, { ...order, page: request.url }, decision);
  if (next) return reply.redirect(next, 303);
  return refuse(reply, 502, 'The site did not acknowledge the payment, so it was refunded.');
}
