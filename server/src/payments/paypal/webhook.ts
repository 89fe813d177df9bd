import { failure } from '@kindling/shared/contract';
import { and, eq, or } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { MINUTE } from '../../base/clock';
import { Refusal } from '../../base/refusal';
import type { Services } from '../../base/services';
import type { Api } from '../../http/api';
import { enforceLimit } from '../../http/rate-limit';
import { parseScreened } from '../../http/screening';
import { keysForNews } from '../keys';
import { checkOrder } from '../pending';
import { settleReversal, settleSale } from '../settlement';
import { noteRefusedNotice } from '../strays';
import { orders, type OrderRow } from '../tables';
import { PayPalClient } from './client';
import { links, movement, reversalOf, saleOf } from './resources';

export const WEBHOOK_PATH = '/api/payments/paypal/webhook';

/** Each notice costs a call to PayPal, which sends a refused one again later. */
const LIMIT = { max: 300, window: MINUTE };

const CAPTURED = 'PAYMENT.CAPTURE.COMPLETED';
const REVERSALS = new Map([
  ['PAYMENT.CAPTURE.REFUNDED', 'refund'],
  ['PAYMENT.CAPTURE.REVERSED', 'chargeback'],
] as const as [string, 'refund' | 'chargeback'][]);

const SIGNED_HEADERS = ['auth_algo', 'cert_url', 'transmission_id', 'transmission_sig', 'transmission_time'];

const webhookEvent = z.object({
  event_type: z.string(),
  resource: z.looseObject({ id: z.string().default(''), custom_id: z.string().optional(), links }),
});
type WebhookEvent = z.infer<typeof webhookEvent>;

const verdict = z.object({ verification_status: z.literal('SUCCESS') });

function readEvent(text: string): WebhookEvent {
  try {
    return webhookEvent.parse(parseScreened(text));
  } catch {
    throw new Refusal(400, 'malformed_json');
  }
}

/** A refund names its capture only in a link. */
function captureIdOf({ resource }: WebhookEvent): string {
  const up = resource.links.find(({ rel }) => rel === 'up')?.href;
  return up?.match(/\/captures\/(\w+)$/)?.[1] ?? resource.id;
}

async function orderOf({ db }: Services, event: WebhookEvent): Promise<OrderRow | undefined> {
  const id = z.uuid().safeParse(event.resource.custom_id).data;
  const named = /^[\w-]+$/.test(event.resource.id) && captureIdOf(event);
  if (!named) return undefined;
  const match = or(
    eq(orders.checkoutId, named),
    eq(orders.saleId, named),
    id ? eq(orders.id, id) : undefined,
  );
  const [order] = await db
    .select()
    .from(orders)
    .where(and(eq(orders.method, 'paypal'), match));
  return order;
}

async function isVerified(client: PayPalClient, { headers }: FastifyRequest, text: string): Promise<boolean> {
  const signed = SIGNED_HEADERS.map((name) => [name, headers[`paypal-${name.replace('_', '-')}`]] as const);
  if (signed.some(([, value]) => !value)) return false;
  const fields = JSON.stringify({ ...Object.fromEntries(signed), webhook_id: client.keys.webhook_id });
  // The signature is over the event as it was sent, so it must not be written anew.
  const request = `${fields.slice(0, -1)},"webhook_event":${text}}`;
  const { body } = await client.post('/v1/notifications/verify-webhook-signature', request);
  return verdict.safeParse(body).success;
}

async function act(services: Services, order: OrderRow, event: WebhookEvent): Promise<void> {
  const kind = REVERSALS.get(event.event_type);
  if (kind) {
    const refund = movement.parse(event.resource);
    const reversal = reversalOf(kind, captureIdOf(event), refund);
    // The job that asked for a refund follows it while it is pending.
    const counts =
      refund.status === 'PENDING' ? !reversal.refundId : !['FAILED', 'CANCELLED'].includes(refund.status);
    if (counts) await settleReversal(services, order, reversal);
  } else if (!order.completedAt) {
    // Anyone can put our order's id on a payment of their own, so only the checkout that we opened is believed.
    await checkOrder(services, order);
  } else if (event.event_type === CAPTURED) {
    await settleSale(services, order, saleOf(movement.parse(event.resource)));
  }
}

async function takeEvent(request: FastifyRequest, text: string): Promise<void> {
  const services = { ...request.server.services, log: request.log };
  await enforceLimit(services, 'paypal webhook', LIMIT, request);
  const event = readEvent(text);
  const order = await orderOf(services, event);
  const siteId = order?.siteId ?? (await request.server.findSite(request.hostname))?.id;
  const notice = { provider: 'paypal', siteId, orderId: order?.id } as const;

  for (const keys of await keysForNews(services, siteId, 'paypal')) {
    if (!(await isVerified(new PayPalClient(services, keys), request, text))) continue;
    if (order) await act(services, order, event);
    else if (event.event_type === CAPTURED)
      await noteRefusedNotice(services, { ...notice, fault: 'unknown_order' });
    return;
  }
  await noteRefusedNotice(services, { ...notice, fault: 'bad_signature' });
  throw new Refusal(403, 'signature_invalid');
}

/** PayPal sends an event again, for three days, until it gets a 2xx. */
export async function paypalWebhookRoute({ app }: Api): Promise<void> {
  const schema = {
    summary: "PayPal's news of an approval, capture, refund or reversal, on any host",
    tags: ['payments'],
    response: { 204: z.undefined(), '4xx': failure },
  };
  await app.register((scope, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, parsed) => parsed(null, body));
    scope.post<{ Body: string | undefined }>(
      WEBHOOK_PATH,
      { schema, config: { crossSite: true } },
      async (request, reply) => {
        await takeEvent(request, request.body ?? '');
        return reply.code(204).send();
      },
    );
    done();
  });
}
