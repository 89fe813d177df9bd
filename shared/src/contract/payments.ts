import { z } from 'zod';
import { countryCode, numeric, timestamp, type Calls } from './call';

const amount = z.number().describe('In minor units, VAT included.');

export const paymentMethod = z.enum(['card']);
export type PaymentMethod = z.infer<typeof paymentMethod>;

export const bundle = z.object({
  id: z.number(),
  credits: z.number(),
  amount,
  currency: z.string(),
  popular: z.boolean(),
});
export type Bundle = z.infer<typeof bundle>;

export const orderStatus = z.enum([
  'pending',
  'completed',
  'failed',
  'cancelled',
  'refunded',
  'charged_back',
]);
export type OrderStatus = z.infer<typeof orderStatus>;

export const order = z.object({
  id: z.string(),
  status: orderStatus,
  bundle: z.number(),
  credits: z.number(),
  amount,
  currency: z.string(),
  method: paymentMethod,
  created_at: timestamp,
});
export type Order = z.infer<typeof order>;

export const paymentCalls = {
  'GET /api/bundles': {
    summary: 'The bundles and payment methods of a payment country',
    query: z.object({ country: countryCode.optional() }),
    response: z.object({ bundles: z.array(bundle), methods: z.array(paymentMethod), country: z.string() }),
  },
  'POST /api/orders': {
    summary: "Order a bundle; the member pays on the provider's page",
    body: z.object({
      bundle: numeric.positive(),
      method: paymentMethod,
      country: countryCode.optional(),
      code: z.string().trim().nullish().describe('A discount code.'),
    }),
    response: z.object({ order, redirect_url: z.string() }),
  },
  'GET /api/orders/{id}': {
    summary: "One of the member's orders",
    params: z.object({ id: z.uuid() }),
    response: z.object({ order }),
  },
} satisfies Calls;
