import { failure, type PaymentMethod } from '@kindling/shared/contract';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { invalidFields, notFound, Refusal } from '../../base/refusal';
import type { Services } from '../../base/services';
import type { Api } from '../../http/api';
import { keysForNews } from '../keys';
import { findOrder } from '../orders';
import { settleReversal, settleSale } from '../settlement';
import { noteRefusedNotice } from '../strays';
import type { OrderRow } from '../tables';
import { saleFields, saleOf } from './sale';
import { isSigned } from './signature';

export const POSTBACK_PATH = '/api/payments/verotel/postback';

const REVERSALS = { credit: 'refund', chargeback: 'chargeback' } as const;
const BRANDS: Partial<Record<PaymentMethod, 'verotel' | 'yoursafe'>> = { card: 'verotel', ideal: 'yoursafe' };

const postback = saleFields.extend({
  shopID: z.string(),
  type: z.literal('purchase'),
  referenceID: z.string().describe("The order's id."),
  event: z.enum(['credit', 'chargeback']).optional().describe('Left out for a sale.'),
  signature: z.string().describe('Over all other parameters, also those that are not listed here.'),
});

const schema = {
  summary: "Verotel's signed news of a sale, refund or chargeback, on any host",
  tags: ['payments'],
  querystring: postback,
  response: { 200: { content: { 'text/plain': { schema: z.literal('OK') } } }, '4xx': failure },
};

async function orderOf({ db }: Services, reference: unknown): Promise<OrderRow | undefined> {
  const id = z.uuid().safeParse(reference).data;
  const order = id === undefined ? undefined : await findOrder(db, id);
  return order && BRANDS[order.method] && order;
}

/** Runs before validation, which drops unknown and empty parameters: those are signed too. */
async function requireSignature({ query, server, hostname, log }: FastifyRequest): Promise<void> {
  const services = { ...server.services, log };
  const given: Record<string, unknown> = { ...(query as object) };
  const order = await orderOf(services, given.referenceID);
  const siteId = order?.siteId ?? (await server.findSite(hostname))?.id;
  const provider = (order && BRANDS[order.method]) ?? 'verotel';

  const sent = z.record(z.string(), z.string()).safeParse(given).data ?? {};
  const genuine = (await keysForNews(services, siteId, provider)).some(
    (shop) => shop.shop_id === sent.shopID && isSigned(shop.signature_key, sent),
  );
  if (genuine && order) return;
  const fault = genuine ? 'unknown_order' : 'bad_signature';
  await noteRefusedNotice(services, { provider, fault, siteId, orderId: order?.id });
  throw genuine ? notFound() : new Refusal(403, 'signature_invalid');
}

/** Verotel refunds a card sale by itself unless it gets `OK`, which is right for an unknown order. */
export function verotelPostbackRoute({ app }: Api): void {
  app.get<{ Querystring: z.infer<typeof postback> }>(
    POSTBACK_PATH,
    { schema, preValidation: requireSignature, exposeHeadRoute: false },
    async (request, reply) => {
      const services = { ...app.services, log: request.log };
      const { referenceID, event, transactionID: transactionId } = request.query;
      const order = await orderOf(services, referenceID);
      if (!order) throw notFound();

      const sale = saleOf(request.query);
      if (event) {
        if (!transactionId) throw invalidFields({ transactionID: { fault: 'required' } });
        await settleReversal(services, order, { ...sale, kind: REVERSALS[event], transactionId });
      } else {
        await settleSale(services, order, sale);
      }
      return reply.type('text/plain').send('OK');
    },
  );
}
