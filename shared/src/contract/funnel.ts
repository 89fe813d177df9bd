import { z } from 'zod';
import { CURRENCIES } from '../rules';
import { givenDay, type Calls } from './call';
import { minorUnits, onSite, onSiteById, tableOf, tableQuery } from './office';

const wanted = z.string().max(300).optional();

const funnelFilters = z.object({
  from: givenDay.optional().describe("A day in the site's time zone. Left out, the period is 30 days."),
  to: givenDay.optional(),
  lander: wanted,
  network: wanted,
  sub1: wanted,
  sub2: wanted,
  sub3: wanted,
});
export type FunnelFilters = z.output<typeof funnelFilters>;

const grouping = z.enum(['lander', 'variant', 'network', 'sub1', 'sub2', 'sub3', 'day']);
export type FunnelGrouping = z.infer<typeof grouping>;

const steps = z.object({
  visits: z.number(),
  clicks: z.number(),
  bounces: z.number(),
  sign_ups: z.number(),
  confirmations: z.number(),
  first_sales: z.number(),
});
export type FunnelSteps = z.infer<typeof steps>;

const money = z.object({
  currency: z.string(),
  revenue: minorUnits.describe('Net of refunds and chargebacks.'),
  spend: minorUnits.nullable(),
  cost_per_sign_up: minorUnits.nullable(),
  return_on_spend: z.number().nullable().describe('Revenue divided by spend.'),
});
export type FunnelMoney = z.infer<typeof money>;

const line = z
  .object({
    name: z.string().describe('What the group shares; empty for those that have no such value.'),
    variant: z.string().optional(),
    ...steps.partial().shape,
    ...money.partial().shape,
  })
  .describe('A group has a line for each currency. Only its first has the counts, so that columns add up.');
export type FunnelLine = z.infer<typeof line>;

const summary = z.object({
  from: z.iso.date(),
  to: z.iso.date(),
  steps,
  money: z.array(money),
  days: z.array(steps.extend({ day: z.iso.date(), revenue: z.record(z.string(), minorUnits) })),
  landers: z.array(z.string()),
  networks: z.array(z.string()),
});
export type FunnelSummary = z.infer<typeof summary>;

const spendKind = z.enum(['lander', 'network']);
export type SpendKind = z.infer<typeof spendKind>;

const spendDraft = z.object({
  kind: spendKind,
  name: z.string().trim().max(300).describe("A lander's path, or a network's code."),
  from: z.string(),
  to: z.string(),
  amount: z.string().max(30).describe('As people write it, such as `1.250,00`.'),
  currency: z.enum(CURRENCIES),
});
export type SpendDraft = z.infer<typeof spendDraft>;

const spend = spendDraft.extend({ id: z.number(), amount: minorUnits, currency: z.string() });
export type Spend = z.infer<typeof spend>;

export const funnelCalls = {
  'POST /api/lander-clicks': {
    summary: "The beacon of a click on a lander's way out",
    body: z.object({ page: z.string().max(500).describe('The path, without its query.') }),
  },
  'GET /api/admin/sites/{site}/funnel': {
    summary: 'Read the funnel',
    params: onSite,
    query: tableQuery.extend({ ...funnelFilters.shape, by: grouping.default('lander') }),
    response: tableOf(line).extend({ cut: z.boolean().describe('The smallest groups were left out.') }),
  },
  'GET /api/admin/sites/{site}/funnel/summary': {
    summary: "Read the funnel's totals",
    params: onSite,
    query: funnelFilters,
    response: summary,
  },
  'GET /api/admin/sites/{site}/funnel/spend': {
    summary: 'Read the spend from a day on',
    params: onSite,
    query: z.object({ from: givenDay }),
    response: z.object({ rows: z.array(spend) }),
  },
  'POST /api/admin/sites/{site}/funnel/spend': {
    summary: 'Enter spend',
    params: onSite,
    body: spendDraft,
  },
  'DELETE /api/admin/sites/{site}/funnel/spend/{id}': { summary: 'Remove spend', params: onSiteById },
} satisfies Calls;
