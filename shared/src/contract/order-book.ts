import { z } from 'zod';
import { byId, numeric, timestamp, type Calls } from './call';
import { minorUnits, onSite, onSiteById, tableOf, tableQuery } from './office';
import { orderStatus, paymentMethod } from './payments';
import { dayFilters } from './revenue';

const onOrder = onSite.extend({ id: z.uuid() });

const bookedOrder = z.object({
  id: z.string(),
  created_at: timestamp,
  paid_at: timestamp.nullable(),
  paid_on: z.iso.date().nullable().describe("In the site's time zone."),
  status: orderStatus,
  member_id: z.number(),
  member: z.string(),
  method: paymentMethod,
  country: z.string(),
  credits: z.number(),
  code: z.string().nullable(),
  currency: z.string(),
  discount: minorUnits,
  amount: minorUnits,
  vat_percent: z.number().nullable().describe('Null where the rate is not known.'),
  vat: minorUnits.nullable(),
  amount_without_vat: minorUnits.nullable(),
  returned: minorUnits.describe('By refunds and chargebacks.'),
  returned_vat: minorUnits.nullable(),
  sale_id: z.string().nullable(),
  release: z.string().nullable(),
  receipt_number: z.number().nullable(),
});
export type BookedOrder = z.infer<typeof bookedOrder>;

const orderEvent = z.object({ at: timestamp, text: z.string() });
export type OrderEvent = z.infer<typeof orderEvent>;

const refundStatus = z.enum(['manual', 'pending', 'paid']).describe('`manual` waits for staff.');

const bookedRefund = z.object({
  id: z.number(),
  created_at: timestamp,
  status: refundStatus,
  cause: z.enum(['withdrawal', 'staff']),
  order: z.string(),
  member_id: z.number(),
  member: z.string(),
  method: paymentMethod,
  sale_id: z.string().nullable(),
  currency: z.string(),
  amount: minorUnits,
  owed: minorUnits,
  paid_at: timestamp.nullable(),
  note: z.string().nullable(),
});
export type BookedRefund = z.infer<typeof bookedRefund>;

const strayPayment = z.object({
  order: z.string(),
  sale_id: z.string(),
  at: timestamp,
  reason: z.enum(['wrong_amount', 'wrong_currency', 'paid_twice', 'erased_account']),
  method: paymentMethod,
  amount: minorUnits,
  currency: z.string(),
});
export type StrayPayment = z.infer<typeof strayPayment>;

const refusedNotice = z.object({
  id: z.number(),
  provider: z.string(),
  fault: z.string(),
  order: z.string().nullable(),
  count: z.number(),
  at: timestamp.describe('Of the last one.'),
});
export type RefusedNotice = z.infer<typeof refusedNotice>;

export const orderBookCalls = {
  'GET /api/admin/sites/{site}/orders': {
    summary: 'List the orders',
    params: onSite,
    query: tableQuery.extend({
      status: z
        .enum([...orderStatus.options, 'paid'])
        .optional()
        .describe('`paid` is any that was ever paid.'),
      method: paymentMethod.optional(),
      currency: z.string().max(3).optional(),
      code: z.string().max(200).optional(),
      member: numeric.positive().optional(),
      ...dayFilters,
    }),
    response: tableOf(bookedOrder),
  },
  'GET /api/admin/sites/{site}/orders/{id}': {
    summary: 'Read an order',
    params: onOrder,
    response: z.object({
      order: bookedOrder,
      refundable: minorUnits,
      balance: z.number().describe("The member's credits now."),
      history: z.array(orderEvent),
    }),
  },
  'POST /api/admin/sites/{site}/orders/{id}/refunds': {
    summary: 'Refund an order',
    params: onOrder,
    body: z.object({
      amount: z.string().max(40).describe('In whole units, such as `19.99`.'),
      refundable: minorUnits.describe('As it was last read, so that two people do not refund the same.'),
    }),
  },
  'GET /api/admin/sites/{site}/refunds': {
    summary: 'List the refunds',
    params: onSite,
    query: tableQuery.extend({ status: refundStatus.optional(), ...dayFilters }),
    response: tableOf(bookedRefund),
  },
  'POST /api/admin/sites/{site}/refunds/{id}/paid': {
    summary: 'Mark a refund as paid by hand',
    params: onSiteById,
  },
  'GET /api/admin/sites/{site}/payment-problems': {
    summary: 'List the payments that need attention',
    params: onSite,
    response: z.object({ strays: z.array(strayPayment), notices: z.array(refusedNotice) }),
  },
  'POST /api/admin/sites/{site}/payment-problems/strays/dealt-with': {
    summary: 'Mark a stray payment as dealt with',
    params: onSite,
    body: z.object({ order: z.uuid(), sale_id: z.string().max(200) }),
  },
  'POST /api/admin/sites/{site}/payment-problems/notices/dealt-with': {
    summary: "Mark a provider's refused news as dealt with",
    params: onSite,
    body: byId,
  },
} satisfies Calls;
