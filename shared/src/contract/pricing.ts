import { z } from 'zod';
import { CURRENCIES } from '../rules/currencies';
import { countryCode, type Calls } from './call';
import { discountCode } from './discounts';
import { importCall } from './imports';
import { minorUnits, onSite, onSiteById, tableOf, tableQuery, version } from './office';
import { paymentMethod } from './payments';

const typedAmount = z.string().max(40).describe('In whole units, as people write it: `19.99` or `19,99`.');

const priceList = z.object({
  country: z.string().nullable().describe('Null is for every country without a list of its own.'),
  currency: z.string(),
  bundles: z.array(z.object({ credits: z.number(), amount: minorUnits, popular: z.boolean() })),
  version,
});
export type PriceList = z.infer<typeof priceList>;

const onPriceList = onSite.extend({ country: z.union([z.literal('default'), countryCode]) });

const { status, validity } = discountCode.shape;

const codeState = z.enum(['usable', 'used', 'expired', 'disabled']);

const managedCode = z.object({
  id: z.number(),
  code: z.string(),
  percentage: z.number(),
  expires: z.iso.date().describe("Its last day, in the site's time zone."),
  state: codeState,
  status,
  validity,
  country: z.string().nullable(),
  user_id: z.number().nullable(),
  minimum: minorUnits,
  currency: z.string(),
  paymentmethods: z.array(paymentMethod),
  uses: z.number().describe('The paid orders that it was on.'),
  version,
});
export type ManagedCode = z.infer<typeof managedCode>;

const codeTerms = z.object({
  percentage: z.string().max(40),
  expires: z.string().max(40).describe('Its last day, such as `2027-03-31`.'),
  status: status.default('active'),
  validity,
  country: z.string().max(60).default('').describe('Empty is any.'),
  user_id: z.string().max(40).default('').describe('Empty is anyone.'),
  minimum: typedAmount.default(''),
  currency: z.enum(CURRENCIES).default('EUR').describe('That of the minimum.'),
  paymentmethods: z.array(paymentMethod).default([]).describe('Empty is any.'),
});
export type TypedCodeTerms = z.output<typeof codeTerms>;

export const pricingCalls = {
  'GET /api/admin/sites/{site}/prices': {
    summary: 'List the prices',
    params: onSite,
    response: z.object({
      lists: z.array(priceList),
      countries: z.array(z.string()),
      message_credits: z.number(),
    }),
  },
  'PUT /api/admin/sites/{site}/prices/{country}': {
    summary: 'Change the prices',
    params: onPriceList,
    body: z.object({
      currency: z.enum(CURRENCIES),
      bundles: z
        .array(z.object({ credits: z.string().max(20), price: typedAmount, popular: z.boolean() }))
        .max(50),
      version: version.describe('That of the list that was edited, or 0 for a new one.'),
    }),
  },
  'DELETE /api/admin/sites/{site}/prices/{country}': {
    summary: "Remove a country's own prices",
    params: onSite.extend({ country: countryCode }),
  },
  'GET /api/admin/sites/{site}/discount-codes': {
    summary: 'List the discount codes',
    params: onSite,
    query: tableQuery.extend({
      state: codeState.optional(),
      validity: validity.optional(),
    }),
    response: tableOf(managedCode).extend({ countries: z.array(z.string()) }),
  },
  'POST /api/admin/sites/{site}/discount-codes': {
    summary: 'Add a discount code',
    params: onSite,
    body: codeTerms.extend({ code: z.string().max(200) }),
    response: z.object({ id: z.number() }),
  },
  'PUT /api/admin/sites/{site}/discount-codes/{id}': {
    summary: 'Change a discount code',
    params: onSiteById,
    body: codeTerms.extend({ version }),
  },
  'DELETE /api/admin/sites/{site}/discount-codes/{id}': {
    summary: 'Delete a discount code',
    params: onSiteById,
  },
  'POST /api/admin/sites/{site}/discount-codes/import': {
    summary: 'Import discount codes',
    params: onSite,
    ...importCall,
  },
} satisfies Calls;
