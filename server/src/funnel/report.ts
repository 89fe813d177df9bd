import type {
  AnswerOf,
  FunnelFilters,
  FunnelGrouping,
  FunnelLine,
  FunnelMoney,
  FunnelSteps,
  FunnelSummary,
  TableQuery,
} from '@kindling/shared/contract';
import { eq } from 'drizzle-orm';
import { periodOf } from '../books/revenue';
import type { SiteServices } from '../http/context';
import { offsetOf } from '../office/paging';
import { liveLanders } from '../split-tests/results';
import { networks } from '../tracking/tables';
import { MAX_GROUPS, revenueBy, stepsBy, type Amount, type Group, type Scope } from './figures';
import { daysOf, spendBy } from './spend';

const NO_STEPS: FunnelSteps = {
  visits: 0,
  clicks: 0,
  bounces: 0,
  sign_ups: 0,
  confirmations: 0,
  first_sales: 0,
};
const MAX_CHOICES = 100;

interface Figures extends Group {
  steps: FunnelSteps;
  revenue: Amount[];
  spend: Amount[];
}

async function figuresBy(ctx: SiteServices, scope: Scope): Promise<Figures[]> {
  const groups = new Map<string, Figures>();
  function groupOf({ name, variant }: Group): Figures {
    const key = JSON.stringify([name, variant]);
    const group = groups.get(key) ?? { name, variant, steps: NO_STEPS, revenue: [], spend: [] };
    groups.set(key, group);
    return group;
  }
  if (scope.by === 'day' && !scope.q) for (const name of daysOf(scope)) groupOf({ name, variant: '' });
  for (const { name, variant, ...steps } of await stepsBy(ctx, scope))
    groupOf({ name, variant }).steps = steps;
  for (const amount of await revenueBy(ctx, scope)) groupOf(amount).revenue.push(amount);
  for (const amount of await spendBy(ctx, scope)) groupOf(amount).spend.push(amount);
  return [...groups.values()];
}

/** Currencies are never added together or set against each other, since no exchange rate is known. */
function moneyOf({ steps, revenue, spend }: Omit<Figures, keyof Group>): FunnelMoney[] {
  return [...new Set([...spend, ...revenue].map(({ currency }) => currency))].sort().map((currency) => {
    const sumOf = (amounts: Amount[]): number =>
      amounts.reduce((sum, one) => sum + (one.currency === currency ? one.amount : 0), 0);
    const [earned, spent] = [sumOf(revenue), sumOf(spend)];
    return {
      currency,
      revenue: earned,
      spend: spent || null,
      cost_per_sign_up: spent && steps.sign_ups ? Math.round(spent / steps.sign_ups) : null,
      return_on_spend: spent ? Number((earned / spent).toFixed(3)) : null,
    };
  });
}

export async function funnelTable(
  ctx: SiteServices,
  query: TableQuery & FunnelFilters & { by: FunnelGrouping },
): Promise<AnswerOf<'GET /api/admin/sites/{site}/funnel'>> {
  const groups = await figuresBy(ctx, { ...query, ...periodOf(ctx, query) });
  if (query.by === 'day') groups.sort((a, b) => b.name.localeCompare(a.name));
  // A page holds whole groups, so that none is parted from its further currencies.
  const page = groups.slice(offsetOf(query), offsetOf(query) + query.per_page);
  const rows = page.flatMap((group): FunnelLine[] => {
    const names = { name: group.name, ...(query.by === 'variant' && { variant: group.variant }) };
    const [first, ...more] = moneyOf(group).sort((a, b) => Number(!a.spend) - Number(!b.spend));
    return [{ ...names, ...group.steps, ...first }, ...more.map((money) => ({ ...names, ...money }))];
  });
  return { rows, total: groups.length, cut: groups.length >= MAX_GROUPS };
}

/** What can be filtered on and paid for: what the site has, and what had the most traffic in the period. */
async function choicesOf(ctx: SiteServices, scope: Scope, own: string[]): Promise<string[]> {
  const seen = (await stepsBy(ctx, scope)).slice(0, MAX_CHOICES).map(({ name }) => name);
  return [...new Set([...own, ...seen])].filter(Boolean).sort();
}

export async function funnelSummary(ctx: SiteServices, filters: FunnelFilters): Promise<FunnelSummary> {
  const period = periodOf(ctx, filters);
  const days = await figuresBy(ctx, { ...filters, ...period, by: 'day' });
  const steps = { ...NO_STEPS };
  for (const day of days)
    for (const step of Object.keys(steps) as (keyof FunnelSteps)[]) steps[step] += day.steps[step];
  const known = await ctx.db.select().from(networks).where(eq(networks.siteId, ctx.site.id));
  return {
    ...period,
    steps,
    money: moneyOf({
      steps,
      revenue: days.flatMap((day) => day.revenue),
      spend: days.flatMap((day) => day.spend),
    }),
    days: days.map((day) => ({
      day: day.name,
      ...day.steps,
      revenue: Object.fromEntries(day.revenue.map(({ currency, amount }) => [currency, amount])),
    })),
    landers: await choicesOf(
      ctx,
      { ...period, by: 'lander' },
      (await liveLanders(ctx)).map(({ address }) => address),
    ),
    networks: await choicesOf(
      ctx,
      { ...period, by: 'network' },
      known.map(({ code }) => code),
    ),
  };
}
