import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { HOUR, SECOND } from '../../base/clock';
import { seal, unseal } from '../../base/sealed';
import { toMinorUnits } from '../../payments/money';
import { accountsAt, hasBasicAuth } from '../payments/accounts';
import { Fault, unknownResource } from './faults';
import {
  amountLeft,
  changeOrder,
  findOrder,
  idFrom,
  orderIdOf,
  ordersOf,
  presentCapture,
  presentOrder,
  presentRefund,
  type Order,
  type Refund,
} from './orders';
import { returnRest, sendEvent, signatureOf, verification, type App, type PayPal } from './webhooks';

const TOKEN_LIFETIME = 9 * HOUR;
const CURRENCIES = /^(AUD|BRL|CAD|CHF|CNY|CZK|DKK|EUR|GBP|HKD|ILS|MXN|MYR|NOK|NZD|PHP|PLN|SEK|SGD|THB|USD)$/;

const text = z.string().min(1).max(127).optional();
const money = z.strictObject({
  currency_code: z.string().regex(CURRENCIES),
  value: z.string().regex(/^(?![0.]+$)\d{1,7}(\.\d{1,2})?$/),
});
const experience = z.strictObject({
  brand_name: text,
  shipping_preference: z.enum(['GET_FROM_FILE', 'NO_SHIPPING']).optional(),
  user_action: z.enum(['CONTINUE', 'PAY_NOW']).optional(),
  return_url: z.url({ protocol: /^https?$/ }),
  cancel_url: z.url({ protocol: /^https?$/ }),
});
const orderRequest = z.strictObject({
  intent: z.literal('CAPTURE'),
  purchase_units: z.tuple([
    z.strictObject({ amount: money, custom_id: text, invoice_id: text, description: text }),
  ]),
  payment_source: z.strictObject({ paypal: z.strictObject({ experience_context: experience }) }),
});
const refundRequest = z.strictObject({ amount: money.optional(), invoice_id: text });

type Request = FastifyRequest<{ Params: { id: string } }>;

function bodyOf<T>({ body, headers }: FastifyRequest, schema: z.ZodType<T>): T {
  if (!headers['content-type']?.startsWith('application/json'))
    throw new Fault(400, 'MALFORMED_REQUEST_JSON');
  const { data, error } = schema.safeParse(body);
  if (error)
    throw new Fault(400, 'INVALID_PARAMETER_VALUE', ['', ...(error.issues[0]?.path ?? [])].join('/'));
  return data;
}

/** A call without one is never a repeat. */
function requestIdOf({ headers }: FastifyRequest): string {
  const id = String(headers['paypal-request-id'] ?? randomUUID());
  if (id.length > 108) throw new Fault(400, 'INVALID_STRING_LENGTH', 'PayPal-Request-Id');
  return id;
}

/** Unless it is asked for all, PayPal answers a write with the bare minimum. */
function asPreferred({ headers }: FastifyRequest, resource: object): object {
  const { id, status, links } = resource as Record<string, unknown>;
  return headers.prefer === 'return=representation' ? resource : { id, status, links };
}

async function create(paypal: PayPal, app: App, request: Request): Promise<object> {
  const { purchase_units, payment_source } = bodyOf(request, orderRequest);
  const { return_url: returnUrl, cancel_url: cancelUrl } = payment_source.paypal.experience_context;
  const id = idFrom(app.client_id, requestIdOf(request));
  const createdAt = paypal.clock.now().toISOString();
  const fresh = {
    id,
    clientId: app.client_id,
    unit: purchase_units[0],
    returnUrl,
    cancelUrl,
    refunds: [],
    createdAt,
  };
  return presentOrder(paypal.url, await ordersOf(paypal).change(id, (known) => known ?? fresh));
}

/** Its event reaches the site before its answer does, which is the harder order. */
async function capture(paypal: PayPal, app: App, request: Request): Promise<object> {
  bodyOf(request, z.strictObject({}).nullable());
  const requestId = requestIdOf(request);
  const before = await findOrder(paypal, request.params.id, app.client_id);
  const order = await changeOrder(paypal, before.id, ({ capture: made, funds }) => {
    if (made?.requestId === requestId) return {};
    if (made) throw new Fault(422, 'ORDER_ALREADY_CAPTURED');
    if (!funds) throw new Fault(422, 'ORDER_NOT_APPROVED');
    if (funds === 'declined') throw new Fault(422, 'INSTRUMENT_DECLINED');
    return { capture: { requestId, status: funds === 'slow' ? 'PENDING' : 'COMPLETED' } };
  });
  if (!before.capture) {
    await sendEvent(
      paypal,
      order,
      `PAYMENT.CAPTURE.${order.funds === 'slow' ? 'PENDING' : 'COMPLETED'}`,
      presentCapture(paypal.url, order),
    );
    if (order.funds === 'disputed') await returnRest(paypal, order, 'REVERSED');
  }
  return presentOrder(paypal.url, order);
}

function checkRefund(order: Order, { amount, invoice_id }: Refund): void {
  if (order.capture?.status === 'PENDING') throw new Fault(422, 'PENDING_CAPTURE');
  if (order.capture?.status !== 'COMPLETED') throw unknownResource();
  if (order.reversed) throw new Fault(422, 'REFUND_NOT_PERMITTED_DUE_TO_CHARGEBACK');
  if (amountLeft(order) === 0) throw new Fault(422, 'CAPTURE_FULLY_REFUNDED');
  if (amount > amountLeft(order)) throw new Fault(422, 'REFUND_AMOUNT_EXCEEDED');
  if (invoice_id && order.refunds.some((other) => other.invoice_id === invoice_id))
    throw new Fault(422, 'DUPLICATE_INVOICE_ID');
}

async function refund(paypal: PayPal, app: App, request: Request): Promise<object> {
  const { amount, invoice_id } = bodyOf(request, refundRequest);
  const before = await findOrder(paypal, orderIdOf(request.params.id), app.client_id);
  if (amount && amount.currency_code !== before.unit.amount.currency_code)
    throw new Fault(422, 'REFUND_CAPTURE_CURRENCY_MISMATCH');
  const id = idFrom(before.id, requestIdOf(request));
  const repeated = before.refunds.find((made) => made.id === id);
  if (repeated) return presentRefund(paypal.url, before, repeated);

  const wanted = { id, invoice_id, amount: amount ? toMinorUnits(amount.value) : amountLeft(before) };
  const order = await changeOrder(paypal, before.id, (current) => {
    if (current.refunds.some((made) => made.id === id)) return {};
    checkRefund(current, wanted);
    return { refunds: [...current.refunds, wanted] };
  });
  const made = presentRefund(paypal.url, order, wanted);
  await sendEvent(paypal, order, 'PAYMENT.CAPTURE.REFUNDED', made);
  return made;
}

/** A token holds all that there is to know of it, so any server process can take it. */
function readToken({ config }: PayPal, token: string): { app: App; until: number } {
  try {
    return JSON.parse(unseal(config, token)) as { app: App; until: number };
  } catch {
    throw new Fault(401);
  }
}

/** The REST API, under the stand-in's path. */
export function apiRoutes(scope: FastifyInstance, paypal: PayPal): void {
  const now = (): number => paypal.clock.now().getTime();

  function appOf({ headers }: FastifyRequest): App {
    const token = readToken(paypal, headers.authorization?.replace(/^Bearer /, '') ?? '');
    if (token.until <= now()) throw new Fault(401);
    return token.app;
  }

  scope.post<{ Body: { grant_type?: string } | null }>('/v1/oauth2/token', async (request, reply) => {
    const apps = await accountsAt(paypal, 'paypal');
    const app = apps.find(({ client_id, client_secret }) => hasBasicAuth(request, client_id, client_secret));
    if (!app) return reply.code(401).send({ error: 'invalid_client' });
    if (request.body?.grant_type !== 'client_credentials')
      return reply.code(400).send({ error: 'unsupported_grant_type' });
    const access_token = seal(paypal.config, JSON.stringify({ app, until: now() + TOKEN_LIFETIME }));
    return { access_token, token_type: 'Bearer', expires_in: TOKEN_LIFETIME / SECOND };
  });

  const writes = {
    '/v2/checkout/orders': create,
    '/v2/checkout/orders/:id/capture': capture,
    '/v2/payments/captures/:id/refund': refund,
  };
  for (const [path, write] of Object.entries(writes)) {
    scope.post(path, async (request: Request, reply) => {
      const resource = await write(paypal, appOf(request), request);
      return reply.code(201).send(asPreferred(request, resource));
    });
  }

  scope.get('/v2/checkout/orders/:id', async (request: Request) =>
    presentOrder(paypal.url, await findOrder(paypal, request.params.id, appOf(request).client_id)),
  );

  scope.get('/v1/notifications/webhooks/:id', (request: Request) => {
    const { webhook_id: id } = appOf(request);
    if (request.params.id !== id) throw unknownResource();
    return {
      id,
      url: new URL('/api/payments/paypal/webhook', paypal.url).href,
      event_types: [{ name: '*' }],
    };
  });

  scope.post('/v1/notifications/verify-webhook-signature', (request) => {
    const app = appOf(request);
    const given = bodyOf(request, verification);
    return {
      verification_status: given.transmission_sig === signatureOf(app, given) ? 'SUCCESS' : 'FAILURE',
    };
  });
}
