import { z } from 'zod';
import type { Calls } from './call';

const stay = z.object({
  page: z.string().startsWith('/').max(500).describe('The path, without its query.'),
  seconds: z.number().int().min(0),
  interacted: z.boolean(),
});
export type Stay = z.infer<typeof stay>;

export const trackingCalls = {
  'POST /api/page-hidden.php': {
    summary: 'The beacon of a page that became hidden',
    body: z.object({ stay: stay.optional().describe('Given on landers, and with `lb` in the address.') }),
  },
} satisfies Calls;
