import { z } from 'zod';
import { REPORT_REASONS } from '../rules';
import { byId, type Calls } from './call';

const itemId = z.number().int().positive().optional();

export const reportCalls = {
  'POST /api/members/{id}/reports': {
    summary: 'Report a member, or one of their photos or messages',
    params: byId,
    body: z.object({
      photo: itemId.describe('A photo of their profile.'),
      message: itemId.describe('A message that they sent to the reporter. Not together with `photo`.'),
      reason: z.enum(REPORT_REASONS),
      details: z.string().trim().default(''),
    }),
    response: z.object({
      hidden: z.boolean().describe('Whether the item is hidden until staff decide.'),
      blocked: z.boolean().describe('Whether the reporter blocks this member already.'),
    }),
  },
} satisfies Calls;
