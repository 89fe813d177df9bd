import { z } from 'zod';
import type { Calls } from './call';

const ledgerFault = z.object({ kind: z.string(), account: z.number().nullable(), message: z.string() });
export type LedgerFault = z.infer<typeof ledgerFault>;

export const bookCalls = {
  'GET /api/admin/ledger-check': {
    summary: 'Check every balance against its ledger, and every order against its credits',
    response: z.object({
      accounts: z.number(),
      orders: z.number(),
      ledger_rows: z.number(),
      faults: z.array(ledgerFault),
    }),
  },
} satisfies Calls;
