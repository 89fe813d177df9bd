import { z } from 'zod';
import { countryCode, numeric, timestamp, type Calls } from './call';

export const discountCode = z.object({
  code: z.string(),
  country: z.string().nullable().describe('Null is any.'),
  user_id: z.number().nullable().describe('Null is anyone.'),
  expires: timestamp,
  expires_in: z.number().describe("The whole seconds that are left, by the server's clock."),
  expired: z.boolean(),
  value_percentage: z.number(),
  percentage: z.number().describe('The same as `value_percentage`.'),
  currency: z.string().describe('That of the minimum.'),
  minimum_order_value: z.number().describe('In minor units, before the discount.'),
  minimum: z.number().describe('The same as `minimum_order_value`.'),
  status: z.enum(['active', 'disabled']),
  validity: z.enum(['once', 'once-per-user', 'unlimited']),
  paymentmethods: z.array(z.string()).describe('Empty is any.'),
});
export type DiscountCode = z.infer<typeof discountCode>;

export const discountCalls = {
  'GET /api/discountcode.php': {
    summary: "A discount code, or the member's welcome code, with its terms in a payment country",
    query: z.object({
      code: z.string().optional().describe('Case and surrounding spaces do not count.'),
      welcome: z.stringbool().optional(),
      country: countryCode.optional(),
      bundle: numeric.positive().optional().describe('Refuses the code if an order of this bundle would.'),
      method: z.string().optional().describe('The payment method of that order.'),
    }),
    response: discountCode,
  },
} satisfies Calls;
