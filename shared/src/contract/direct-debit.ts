import { z } from 'zod';
import { LANGUAGES } from '../rules/languages';
import { countryCode, numeric, timestamp, type Calls } from './call';
import { importCall } from './imports';
import { minorUnits, onSite, onSiteById, tableOf, tableQuery, version } from './office';
import { order } from './payments';

/** Empty passes here, so that the server can name every missing field at once. */
const typed = (max: number): z.ZodDefault<z.ZodString> => z.string().trim().max(max).default('');

const purchase = z.object({
  bundle: numeric.positive(),
  country: countryCode.optional(),
  code: z.string().trim().optional().describe('A discount code.'),
});

const debitStatus = z.enum(['due', 'exported', 'returned', 'cancelled']);
export type DebitStatus = z.infer<typeof debitStatus>;

const debit = z.object({
  id: z.number(),
  reference: z.string(),
  signed_at: timestamp,
  member_id: z.number(),
  member: z.string(),
  iban: z.string().describe('Masked.'),
  amount: minorUnits.describe('In euros, less what was refunded before the export.'),
  status: debitStatus,
  collect_on: z.iso.date(),
  batch: z.number().nullable(),
  return_reason: z.string().nullable(),
  blocking: z.boolean().describe('Whether its return still blocks the member and the IBAN.'),
});
export type Debit = z.infer<typeof debit>;

const debitBatch = z.object({
  id: z.number(),
  message_id: z.string(),
  created_at: timestamp,
  collect_on: z.iso.date().describe('The earliest date in the file.'),
  count: z.number(),
  amount: minorUnits,
});
export type DebitBatch = z.infer<typeof debitBatch>;

const creditor = z.object({
  name: typed(70),
  identifier: typed(50).describe('The SEPA creditor identifier.'),
  iban: typed(60).describe('Masked in an answer. Left empty in a save, it stays as it is.'),
  bic: typed(20),
  active: z.boolean(),
  version,
});
export type Creditor = z.infer<typeof creditor>;

export const directDebitCalls = {
  'GET /api/direct-debit': {
    summary: 'The price of a bundle by direct debit, and the mandate to agree to',
    query: purchase.extend({ language: z.enum(LANGUAGES).optional() }),
    response: z.object({
      ...order.pick({ credits: true, amount: true, currency: true, code: true, discount: true }).shape,
      country: z.string(),
      mandate: z.string(),
      refusal: z.string().nullable().describe('Why this member cannot pay it by direct debit.'),
    }),
  },
  'POST /api/direct-debit/codes': {
    summary: 'Send the code that signs a mandate to a mobile number',
    body: z.object({ phone: typed(40), country: countryCode.optional() }),
    response: z.object({ phone: z.string(), minutes: z.number() }),
  },
  'POST /api/direct-debit': {
    summary: 'Sign a mandate, and get the credits at once',
    body: purchase.extend({
      expected_amount: z.number().int().optional(),
      holder: typed(70),
      iban: typed(60),
      street: typed(70),
      house_number: typed(16),
      postal_code: typed(16),
      city: typed(35),
      phone: typed(40),
      sms_code: typed(20),
      mandate: typed(2000).describe('The text that the member ticked, or empty if they did not.'),
    }),
    response: z.object({ order }),
  },

  'GET /api/admin/sites/{site}/debit-summary': {
    summary: 'Read how direct debit stands',
    params: onSite,
    response: z.object({
      creditor: creditor.nullable(),
      obstacle: z.string().nullable().describe('Why the method is not offered.'),
      limit: minorUnits,
      due: z.object({ count: z.number(), amount: minorUnits }),
      blocks: z.number(),
    }),
  },
  'PUT /api/admin/sites/{site}/debit-creditor': {
    summary: 'Save the creditor details for direct debit',
    params: onSite,
    body: creditor,
  },
  'GET /api/admin/sites/{site}/debits': {
    summary: 'List direct debits',
    params: onSite,
    query: tableQuery.extend({ status: z.enum([...debitStatus.options, 'blocking']).optional() }),
    response: tableOf(debit),
  },
  'GET /api/admin/sites/{site}/debits/{id}': {
    summary: 'Look at a mandate',
    params: onSiteById,
    response: z.object({
      order: z.string(),
      holder: z.string(),
      address: z.string(),
      phone: z.string().nullable().describe('Masked; null once the member is erased.'),
      text: z.string(),
    }),
  },
  'POST /api/admin/sites/{site}/debits/{id}/return': {
    summary: 'Enter a returned debit',
    params: onSiteById,
    body: z.object({ reason: typed(140) }),
  },
  'DELETE /api/admin/sites/{site}/debits/{id}/block': {
    summary: 'Lift a block on direct debit',
    params: onSiteById,
  },
  'POST /api/admin/sites/{site}/debit-returns': {
    summary: 'Import returned debits',
    params: onSite,
    ...importCall,
  },
  'GET /api/admin/sites/{site}/debit-batches': {
    summary: 'List debit batches',
    params: onSite,
    query: tableQuery.omit({ q: true }),
    response: tableOf(debitBatch),
  },
  'POST /api/admin/sites/{site}/debit-batches': {
    summary: 'Export the due debits as a batch',
    params: onSite,
    response: debitBatch,
  },
  'GET /api/admin/sites/{site}/debit-batches/{id}/file': {
    summary: 'Download a debit batch',
    params: onSiteById,
    response: z.object({ name: z.string(), xml: z.string().describe('A pain.008.001.08 document.') }),
  },
} satisfies Calls;
