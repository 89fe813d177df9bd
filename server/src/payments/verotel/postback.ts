import { failure } from '@kindling/shared/contract';
import type { preValidationHookHandler } from 'fastify';
import { z } from 'zod';
import { invalidFields, notFound, Refusal } from '../../base/refusal';
import type { Api } from '../../http/api';
import { findOrder } from '../orders';
import { settleReversal, settleSale } from '../settlement';
import { saleFields, saleOf } from './sale';
import { isSigned } from './signature';

const REVERSALS = { credit: 'refund', chargeback: 'chargeback' } as const;

const postback = saleFields.extend({
  shopID: z.string(),
  type: z.literal('purchase'),
  referenceID: z.string().describe("The order's id."),
  event: z.enum(['credit', 'chargeback']).optional().describe('Left out for a sale.'),
  transactionID: z.string().max(100).optional().describe('Required with an event.'),
  signature: z.string().describe('Over all other parameters, also those that are not listed here.'),
});

const schema = {
  summary: "Verotel's signed news of a sale, refund or chargeback, on any host",
  tags: ['payments'],
  querystring: postback,
  response: { 200: { content: { 'text/plain': { schema: z.literal('OK') } } }, '4xx': failure },
};

/** Runs before validation, which drops unknown and empty parameters: those are signed too. */
const requireSignature: preValidationHookHandler = ({ query, server }, _reply, done) => {
  const { VEROTEL_SHOP_ID: shopID, VEROTEL_SIGNATURE_KEY: key } = server.services.config;
  const sent = z.record(z.string(), z.string()).safeParse({ ...(query as object) }).data;
  const genuine = key && sent && sent.shopID === shopID && isSigned(key, sent);
  done(genuine ? undefined : new Refusal(403, 'signature_invalid'));
};

/** Verotel refunds a card sale by itself unless it gets `OK`, which is right for an unknown order. */
export function verotelPostbackRoute({ app }: Api): void {
  app.get<{ Querystring: z.infer<typeof postback> }>(
    '/api/payments/verotel/postback',
    { schema, preValidation: requireSignature, exposeHeadRoute: false },
    async (request, reply) => {
      const { services } = app;
      const { referenceID, event, transactionID } = request.query;
      const order = z.uuid().safeParse(referenceID).success && (await findOrder(services.db, referenceID));
      if (!order) throw notFound();

      const sale = saleOf(request.query);
      if (event) {
        if (!transactionID) throw invalidFields({ transactionID: { fault: 'required' } });
        await settleReversal(services, order, {
          ...sale,
          kind: REVERSALS[event],
          transactionId: transactionID,
        });
      } else {
        await settleSale(services, order, sale);
      }
      return reply.type('text/plain').send('OK');
    },
  );
}
