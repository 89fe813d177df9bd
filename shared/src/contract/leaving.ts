import { z } from 'zod';
import { LEAVING_REASONS } from '../rules';
import { user } from './accounts';
import { timestamp, type Calls } from './call';
import { discountCode } from './discounts';

export const withdrawableOrder = z.object({
  id: z.string(),
  credits: z.number(),
  unspent_credits: z.number(),
  refund: z.number().describe('Their share of the price, in minor units.'),
  currency: z.string(),
  until: timestamp,
});
export type WithdrawableOrder = z.infer<typeof withdrawableOrder>;

export const leavingCalls = {
  'GET /api/account/deletion': {
    summary: 'What the member would lose by deleting their account, and the discount for staying',
    response: z.object({
      credits: z.number(),
      withdrawable_orders: z.array(withdrawableOrder),
      discount: z.number().describe('The percentage that they can still claim; 0 is none.'),
    }),
  },
  'POST /api/account/deletion': {
    summary: 'Delete the account and end its logins. It can be restored until `erase_at`',
    body: z.object({ reason: z.enum(LEAVING_REASONS) }),
    response: z.object({ erase_at: timestamp }),
  },
  'POST /api/account/stay-discount': {
    summary: "Claim the company's discount for staying, which a member gets once",
    response: discountCode,
  },
  'POST /api/reactivate': {
    summary: 'Restore a deleted account with the token of the mailed link, and log in',
    body: z.object({ token: z.string().trim().max(200) }),
    response: z.object({ user }),
  },
} satisfies Calls;
