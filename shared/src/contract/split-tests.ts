import { z } from 'zod';
import { timestamp, type Calls } from './call';
import { onSite, onSiteById } from './office';

const goal = z.enum(['clicks', 'sign_ups', 'first_sales']);
export type TestGoal = z.infer<typeof goal>;

const variant = z.object({ lander: z.number().int(), address: z.string(), weight: z.number() });
export type TestVariant = z.infer<typeof variant>;

const result = variant.extend({
  live: z.boolean(),
  visitors: z.number(),
  clicks: z.number(),
  sign_ups: z.number(),
  first_sales: z.number(),
  rate: z
    .object({ value: z.number(), low: z.number(), high: z.number() })
    .nullable()
    .describe('The share of visitors who reached the goal, with its 95% interval.'),
});
export type VariantResult = z.infer<typeof result>;

const splitTest = z.object({
  id: z.number(),
  name: z.string(),
  address: z.string(),
  goal,
  status: z.enum(['running', 'stopped', 'kept']),
  started_at: timestamp,
  ended_at: timestamp.nullable(),
  kept: z.number().nullable().describe('The lander that everyone gets at the address.'),
  variants: z.array(result),
  winner: z.number().nullable(),
  verdict: z.string(),
});
export type SplitTest = z.infer<typeof splitTest>;

const draft = z.object({
  name: z.string().trim().max(80),
  goal,
  variants: z
    .array(z.object({ lander: z.number().int(), weight: z.number() }))
    .max(6)
    .describe('The test runs at the address of the first.'),
});
export type SplitTestDraft = z.infer<typeof draft>;

export const splitTestCalls = {
  'GET /api/admin/sites/{site}/split-tests': {
    summary: 'Read the split tests',
    params: onSite,
    response: z.object({
      tests: z.array(splitTest),
      landers: z.array(z.object({ id: z.number(), address: z.string() })).describe('Those that are live.'),
      rule: z.string(),
    }),
  },
  'POST /api/admin/sites/{site}/split-tests': { summary: 'Start a split test', params: onSite, body: draft },
  'POST /api/admin/sites/{site}/split-tests/{id}/end': {
    summary: 'End a split test',
    params: onSiteById,
    body: z.object({
      keep: z.number().int().nullable().describe('The lander that everyone gets. Null is the original.'),
    }),
  },
} satisfies Calls;
