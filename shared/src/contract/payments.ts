import { z } from 'zod';
import { countryCode, numeric, timestamp, type Calls } from './call';
import { discountCode } from './discounts';

const amount = z.number().describe('In minor units, VAT included.');

export const paymentMethod = z.enum(['card', 'ideal', 'paypal', 'directdebit']);
export type PaymentMethod = z.infer<typeof paymentMethod>;

/** Who holds keys for a site: Verotel for cards, its brand YoursafeDirect for iDEAL, and PayPal. */
export const providerName = z.enum(['verotel', 'yoursafe', 'paypal']);
export type ProviderName = z.infer<typeof providerName>;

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
  code: z.string().nullable(),
  discount: z.number().describe('What the code took off, in minor units.'),
  method: paymentMethod,
  saved_card: z.boolean(),
  created_at: timestamp,
});
export type Order = z.infer<typeof order>;

export const paymentCalls = {
  'GET /api/bundles': {
    summary: 'The bundles and payment methods of a payment country',
    query: z.object({ country: countryCode.optional() }),
    response: z.object({
      bundles: z.array(bundle),
      methods: z.array(paymentMethod),
      country: z.string(),
      offers: z
        .array(discountCode)
        .describe("The member's running offers and personal codes, with their terms in this country."),
    }),
  },
  'POST /api/orders': {
    summary: "Order a bundle; the member pays on the provider's page",
    body: z.object({
      bundle: numeric.positive(),
      method: paymentMethod,
      country: countryCode.optional(),
      code: z.string().trim().nullish().describe('A discount code. None is applied unless it is sent.'),
      saved_card: z
        .boolean()
        .optional()
        .describe('Pay by card in one click, if the member has a saved card.'),
      expected_amount: z
        .number()
        .int()
        .optional()
        .describe('The price that the member saw. At any other, the order is refused.'),
    }),
    response: z.object({ order, redirect_url: z.string() }),
  },
  'GET /api/orders/{id}': {
    summary: "One of the member's orders",
    params: z.object({ id: z.uuid() }),
    response: z.object({ order }),
  },
} satisfies Calls;
