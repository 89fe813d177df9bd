import { z } from 'zod';
import { REPORT_REASONS } from '../rules';
import type { Calls } from './call';
import { withdrawableOrder } from './leaving';
import { sanction } from './moderation';

const byLink = z.object({ token: z.string().max(200).describe('Of the link that came with a decision.') });

const ownSanction = sanction.extend({ appeal_text: z.string(), answer: z.string() });
export type OwnSanction = z.infer<typeof ownSanction>;

export const appealCalls = {
  'POST /api/complaints': {
    summary: 'Give notice of content that is illegal or against the rules',
    body: z.object({
      reason: z.enum(['', ...REPORT_REASONS]),
      location: z.string().trim().describe('A link or a username.'),
      details: z.string().trim(),
      name: z.string().trim().default(''),
      email: z.string().default('').describe('Like the name, it may be empty in a notice about a minor.'),
      good_faith: z.boolean(),
    }),
    response: z.object({ reference: z.number() }),
  },
  'POST /api/decisions': {
    summary: "Read the staff's decisions on one's own account, without a login",
    body: byLink,
    response: z.object({ sanctions: z.array(ownSanction), withdrawable_orders: z.array(withdrawableOrder) }),
  },
  'POST /api/decisions/withdrawal': {
    summary: 'Withdraw from an order, without a login',
    body: byLink.extend({
      order: z.uuid(),
      expected_amount: z.number().int().describe('The refund that was shown.'),
    }),
  },
  'POST /api/decisions/appeal': {
    summary: 'Appeal against a decision, once',
    body: byLink.extend({ sanction: z.number().int().positive(), text: z.string().trim() }),
    response: ownSanction,
  },
} satisfies Calls;
