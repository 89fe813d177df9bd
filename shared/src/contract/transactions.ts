import { z } from 'zod';
import { numeric, timestamp, type Calls } from './call';
import { discountCode } from './discounts';
import { companyInfo } from './pages';
import { bundle, order, orderStatus, paymentMethod } from './payments';

const byOrder = z.object({ id: z.uuid() });
const paged = z.object({ page: numeric.min(1).max(100_000).default(1) });
const pages = z.number().describe('How many pages there are.');

const transaction = order.extend({
  country: z.string(),
  code_used_up: z
    .boolean()
    .describe('Another order used its code first, so it gave fewer credits and no discount.'),
  paid_at: timestamp.nullable(),
  refunded: z.number().describe('What went back to the member, in minor units.'),
  refund_pending: z.number().describe('What is still to go back.'),
  withdrawal: z.object({ credits: z.number(), amount: z.number(), at: timestamp }).nullable(),
  withdrawable: z
    .object({ credits: z.number(), amount: z.number(), until: timestamp })
    .nullable()
    .describe('What withdrawing now would take and pay back.'),
});
export type Transaction = z.infer<typeof transaction>;

const creditEntry = z.object({
  id: z.number(),
  amount: z.number().describe('Negative for credits that left the balance.'),
  balance: z.number().describe('What was left after it.'),
  reason: z.enum(['signup', 'message', 'unanswered', 'grant', 'order', 'refund', 'reversal', 'other']),
  partner: z
    .object({ name: z.string(), fictional: z.boolean() })
    .nullable()
    .describe('To whom the message went, unless they have left.'),
  created_at: timestamp,
});
export type CreditEntry = z.infer<typeof creditEntry>;

const receipt = z.object({
  number: z.number().nullable().describe("Counts the site's paid orders from 1."),
  transaction,
  company: companyInfo,
  buyer: z.object({ name: z.string(), email: z.string() }),
  vat: z
    .object({ percentage: z.number(), amount: z.number() })
    .nullable()
    .describe("Null where the country's rate is not known."),
});
export type Receipt = z.infer<typeof receipt>;

const repeat = z.object({
  bundle,
  place: z.number().describe("The bundle's place among those on sale, from 0."),
  country: z.string(),
  method: paymentMethod.nullable(),
  card: z.object({ brand: z.string().nullable(), last_digits: z.string().nullable() }).nullable(),
  offers: z.array(discountCode),
});
export type Repeat = z.infer<typeof repeat>;

export const transactionCalls = {
  'GET /api/transactions': {
    summary: "The member's orders, newest first",
    query: paged,
    response: z.object({ transactions: z.array(transaction), pages }),
  },
  'GET /api/transactions/{id}': {
    summary: 'How an order stands. Only the member who placed it gets more than its status',
    params: byOrder,
    response: z.object({ status: orderStatus, transaction: transaction.nullable() }),
  },
  'GET /api/transactions/{id}/receipt': {
    summary: 'The receipt of an order that the member paid',
    params: byOrder,
    response: receipt,
  },
  'POST /api/transactions/{id}/withdrawal': {
    summary: 'Withdraw from an order: its unspent credits go, and their share of the price is refunded',
    params: byOrder,
    body: z.object({
      expected_amount: z
        .number()
        .int()
        .optional()
        .describe('The refund that the member saw. At any other, nothing is withdrawn.'),
    }),
    response: z.object({ transaction }),
  },
  'GET /api/credit-history': {
    summary: "Every change of the member's balance, newest first",
    query: paged,
    response: z.object({ entries: z.array(creditEntry), pages }),
  },
  'GET /api/repeat-order': {
    summary: "The member's last completed order at today's price, with their saved card. It orders nothing",
    response: z.object({ repeat: repeat.nullable() }),
  },
} satisfies Calls;
