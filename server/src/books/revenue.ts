import type { CurrencyRevenue, RevenueRow, Takings } from '@kindling/shared/contract';
import { and, count, eq, sql } from 'drizzle-orm';
import { DAY } from '../base/clock';
import { StaffRefusal } from '../base/refusal';
import type { SiteServices } from '../http/context';
import { orders, reversals } from '../payments/tables';
import { todayOn } from '../sites/site';
import { dayOf, during, type Period } from './days';
import { OF_ITS_SALE, total, vatIn } from './money';

const USUAL_DAYS = 30;
const MOST_DAYS = 731;

const NOTHING: Takings = { orders: 0, sales: 0, refunds: 0, chargebacks: 0, net: 0, vat: 0 };

function daysAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}

function lengthOf({ from, to }: Period): number {
  return (Date.parse(to) - Date.parse(from)) / DAY + 1;
}

export function periodOf(ctx: SiteServices, asked: Partial<Period>): Period {
  const to = asked.to ?? todayOn(ctx);
  const period = { from: asked.from ?? daysAfter(to, 1 - USUAL_DAYS), to };
  if (lengthOf(period) < 1 || lengthOf(period) > MOST_DAYS) {
    throw new StaffRefusal(
      422,
      'invalid_period',
      'Choose a period that starts before it ends, of two years at most.',
    );
  }
  return period;
}

function sumOf(rows: Partial<Takings>[]): Takings {
  const sum = { ...NOTHING };
  for (const row of rows)
    for (const name of Object.keys(sum) as (keyof Takings)[]) sum[name] += row[name] ?? 0;
  return { ...sum, net: sum.sales - sum.refunds - sum.chargebacks };
}

function groupsOf<Row>(rows: Row[], keyOf: (row: Row) => string): [Row, ...Row[]][] {
  const groups = new Map<string, [Row, ...Row[]]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row));
    if (group) group.push(row);
    else groups.set(keyOf(row), [row]);
  }
  return [...groups.values()];
}

/** Oldest first. Money that went back counts on its own day, so a day that is over never changes. */
export async function revenueRows({ db, site }: SiteServices, period: Period): Promise<RevenueRow[]> {
  const { method, currency } = orders;
  const sold = await db
    .select({
      day: dayOf(site, orders.completedAt),
      method,
      currency,
      orders: count(),
      sales: total(orders.amount),
      vat: total(vatIn(orders.amount)),
    })
    .from(orders)
    .where(and(eq(orders.siteId, site.id), during(site, orders.completedAt, period)))
    .groupBy(sql`1, 2, 3`);
  const returned = await db
    .select({
      day: dayOf(site, reversals.createdAt),
      method,
      currency,
      refunds: total(reversals.amount, eq(reversals.kind, 'refund')),
      chargebacks: total(reversals.amount, eq(reversals.kind, 'chargeback')),
      vat: total(sql`-${vatIn(reversals.amount)}`),
    })
    .from(reversals)
    .innerJoin(orders, OF_ITS_SALE)
    .where(and(eq(orders.siteId, site.id), during(site, reversals.createdAt, period)))
    .groupBy(sql`1, 2, 3`);
  const keyOf = (row: Omit<RevenueRow, keyof Takings>): string => `${row.day} ${row.currency} ${row.method}`;
  return groupsOf([...sold, ...returned], keyOf)
    .map((group) => ({ ...group[0], ...sumOf(group) }))
    .sort((a, b) => keyOf(a).localeCompare(keyOf(b)));
}

/** Currencies are never added together, since no exchange rate is known. */
export function byCurrency(rows: RevenueRow[], period: Period): CurrencyRevenue[] {
  const days = Array.from({ length: lengthOf(period) }, (_, index) => daysAfter(period.from, index));
  return groupsOf(rows, ({ currency }) => currency)
    .map((own) => ({
      currency: own[0].currency,
      ...sumOf(own),
      days: days.map((day) => ({ day, value: sumOf(own.filter((row) => row.day === day)).net })),
      methods: groupsOf(own, ({ method }) => method)
        .map((group) => ({ method: group[0].method, ...sumOf(group) }))
        .sort((a, b) => b.net - a.net),
    }))
    .sort((a, b) => b.orders - a.orders);
}
