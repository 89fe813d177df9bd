import { z } from 'zod';
import { givenDay, type Calls } from './call';
import { minorUnits, onSite, tableOf, tableQuery } from './office';
import { paymentMethod } from './payments';

/** The database knows no year 0. */

export const dayFilters = {
  from: givenDay.optional().describe("A day in the site's time zone."),
  to: givenDay.optional(),
};

const takings = z.object({
  orders: z.number().describe('Those that were paid.'),
  sales: minorUnits.describe('VAT included.'),
  refunds: minorUnits.describe('Counted on the day that the money went back.'),
  chargebacks: minorUnits,
  net: minorUnits,
  vat: minorUnits.describe('Within `net`, for the orders whose rate is known.'),
});
export type Takings = z.infer<typeof takings>;

const revenueRow = z.object({
  day: z.iso.date(),
  method: paymentMethod,
  currency: z.string(),
  ...takings.shape,
});
export type RevenueRow = z.infer<typeof revenueRow>;

const currencyRevenue = takings.extend({
  currency: z.string(),
  days: z.array(z.object({ day: z.iso.date(), value: minorUnits })).describe('The net of every day.'),
  methods: z.array(takings.extend({ method: paymentMethod })),
});
export type CurrencyRevenue = z.infer<typeof currencyRevenue>;

const releaseSales = z.object({
  release: z.string().nullable().describe('Null where it is not known.'),
  role: z.enum(['live', 'canary']).nullable(),
  traffic: z.number().nullable().describe('The share of visitors that gets it now, from 0 to 1.'),
  started: z.number(),
  open: z.number(),
  paid: z.number(),
  share: z.number().nullable().describe('Paid, of those that are no longer open.'),
  range: z.tuple([z.number(), z.number()]).nullable().describe('Its 95% confidence interval.'),
});
export type ReleaseSales = z.infer<typeof releaseSales>;

export const revenueCalls = {
  'GET /api/admin/sites/{site}/revenue': {
    summary: 'List the revenue by day, method and currency',
    params: onSite,
    query: tableQuery.omit({ q: true }).extend(dayFilters),
    response: tableOf(revenueRow),
  },
  'GET /api/admin/sites/{site}/revenue/summary': {
    summary: 'Sum up the revenue of a period, by default the last 30 days',
    params: onSite,
    query: z.object(dayFilters),
    response: z.object({
      from: z.iso.date(),
      to: z.iso.date(),
      currencies: z.array(currencyRevenue).describe('The one with the most orders first.'),
      releases: z.array(releaseSales).describe('Checkouts by the release of `mf-payments` that they ran.'),
      to_do: z.number().describe('Refunds and payments that wait for staff, of any time.'),
    }),
  },
} satisfies Calls;
