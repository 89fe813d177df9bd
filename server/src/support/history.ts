import type { MemberBooking, MemberOrder, MemberReport, TableQuery } from '@kindling/shared/contract';
import { and, desc, eq, or, sql } from 'drizzle-orm';
import { ledger } from '../credits/tables';
import type { SiteServices } from '../http/context';
import { offsetOf } from '../office/paging';
import { orders } from '../payments/tables';
import { reports } from '../reports/tables';
import { requireMember } from './find';
import { grants } from './tables';

type Page<Row> = Promise<{ rows: Row[]; total: number }>;

export async function ordersOf(ctx: SiteServices, id: number, query: TableQuery): Page<MemberOrder> {
  const own = eq(orders.accountId, (await requireMember(ctx, id)).id);
  const found = await ctx.db
    .select()
    .from(orders)
    .where(own)
    .orderBy(desc(orders.createdAt), orders.id)
    .limit(query.per_page)
    .offset(offsetOf(query));
  const rows = found.map((order) => ({ ...order, order: order.id, at: order.createdAt.toISOString() }));
  return { rows, total: await ctx.db.$count(orders, own) };
}

export async function ledgerOf(ctx: SiteServices, id: number, query: TableQuery): Page<MemberBooking> {
  const own = eq(ledger.accountId, (await requireMember(ctx, id)).id);
  const balance = sql`sum(${ledger.amount}) over (order by ${ledger.createdAt}, ${ledger.id})`.mapWith(
    Number,
  );
  const found = await ctx.db
    .select({ row: ledger, grant: grants, balance })
    .from(ledger)
    .leftJoin(
      grants,
      and(eq(grants.accountId, id), eq(ledger.reason, 'grant'), eq(ledger.causeId, sql`${grants.id}::text`)),
    )
    .where(own)
    .orderBy(desc(ledger.createdAt), desc(ledger.id))
    .limit(query.per_page)
    .offset(offsetOf(query));
  const rows = found.map(({ row, grant, balance }) => ({
    ...row,
    at: row.createdAt.toISOString(),
    balance,
    cause: row.causeId,
    note: grant && `${grant.grantedBy}: ${grant.reason}`,
  }));
  return { rows, total: await ctx.db.$count(ledger, own) };
}

/** Without the evidence, which may hold private messages and is for the moderation queue. */
export async function reportsOf(
  { db, site }: SiteServices,
  id: number,
  query: TableQuery & { direction?: MemberReport['direction'] | undefined },
): Page<MemberReport> {
  const sides = { by: eq(reports.reporterId, id), about: eq(reports.profileId, id) };
  const wanted = and(
    eq(reports.siteId, site.id),
    query.direction ? sides[query.direction] : or(sides.by, sides.about),
  );
  const found = await db
    .select()
    .from(reports)
    .where(wanted)
    .orderBy(desc(reports.id))
    .limit(query.per_page)
    .offset(offsetOf(query));
  const rows = found.map((report) => ({
    ...report,
    at: report.createdAt.toISOString(),
    item: report.itemKind,
    ...(report.reporterId === id
      ? { direction: 'by' as const, other: report.profileId }
      : { direction: 'about' as const, other: report.reporterId }),
  }));
  return { rows, total: await db.$count(reports, wanted) };
}
