import type { FunnelFilters, FunnelGrouping, FunnelSteps } from '@kindling/shared/contract';
import { and, between, desc, eq, isNotNull, sql, type SQL } from 'drizzle-orm';
import { accounts } from '../accounts/tables';
import type { Period } from '../books/days';
import { OF_ITS_SALE, total } from '../books/money';
import type { SiteServices } from '../http/context';
import { holding } from '../office/paging';
import { orders, reversals } from '../payments/tables';
import { visits } from './tables';

/** A network may send a new sub id with every click. */
export const MAX_GROUPS = 5000;
export const FILTERS = ['lander', 'network', 'sub1', 'sub2', 'sub3'] as const;

const PAID = and(eq(orders.accountId, visits.accountId), isNotNull(orders.completedAt));
export const HAS_PAID = sql`${visits.accountId} is not null and exists (select 1 from ${orders} where ${PAID})`;
const IS_VISIT = sql`${visits.lander} <> ''`;
const CREDITED = eq(visits.joined, 'first');

export type Scope = FunnelFilters & Period & { by: FunnelGrouping; q?: string | undefined };

export interface Group {
  name: string;
  variant: string;
}

export interface Amount extends Group {
  currency: string;
  amount: number;
}

function groupOf({ by }: Scope): Record<keyof Group, SQL<string>> {
  return by === 'variant'
    ? { name: sql`${visits.lander}`, variant: sql`${visits.variant}` }
    : { name: sql`${visits[by]}::text`, variant: sql`''::text` };
}

function within({ site }: SiteServices, scope: Scope): SQL | undefined {
  return and(
    eq(visits.siteId, site.id),
    between(visits.day, scope.from, scope.to),
    holding(scope.q, ...Object.values(groupOf(scope))),
    ...FILTERS.map((name) => (scope[name] ? eq(visits[name], scope[name]) : undefined)),
  );
}

function counting(...conditions: SQL[]): SQL<number> {
  return sql`count(*) filter (where ${and(...conditions)})`.mapWith(Number);
}

/** Those with the most sign-ups first. Whatever a member does later counts on the day of their first visit. */
export function stepsBy(ctx: SiteServices, scope: Scope): Promise<(Group & FunnelSteps)[]> {
  const steps = {
    visits: counting(IS_VISIT),
    clicks: counting(sql`${visits.clicked}`),
    bounces: counting(IS_VISIT, sql`not (${visits.clicked} or ${visits.engaged})`),
    sign_ups: counting(CREDITED),
    confirmations: counting(CREDITED, sql`(${visits.confirmed} or ${accounts.status} = 'active')`),
    first_sales: counting(CREDITED, HAS_PAID),
  };
  return ctx.db
    .select({ ...groupOf(scope), ...steps })
    .from(visits)
    .leftJoin(accounts, eq(accounts.id, visits.accountId))
    .where(within(ctx, scope))
    .groupBy(sql`1, 2`)
    .orderBy(desc(steps.sign_ups), desc(steps.visits), sql`1, 2`)
    .limit(MAX_GROUPS);
}

export function revenueBy(ctx: SiteServices, scope: Scope): Promise<Amount[]> {
  const returned = sql`(select ${total(reversals.amount)} from ${reversals} where ${OF_ITS_SALE})`;
  return ctx.db
    .select({
      ...groupOf(scope),
      currency: orders.currency,
      amount: total(sql`${orders.amount} - ${returned}`),
    })
    .from(visits)
    .innerJoin(orders, PAID)
    .where(and(within(ctx, scope), CREDITED))
    .groupBy(sql`1, 2, 3`);
}
