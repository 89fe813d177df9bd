import type { BookedOrder, ParsedInputOf } from '@kindling/shared/contract';
import { and, count, desc, eq, isNotNull, sql, type SQL } from 'drizzle-orm';
import { accounts } from '../accounts/tables';
import { only } from '../base/database';
import { notFound } from '../base/refusal';
import { profiles } from '../members/tables';
import type { OfficeContext } from '../office/access';
import { holding, offsetOf } from '../office/paging';
import { findOrder } from '../payments/orders';
import { orders, reversals, type OrderRow } from '../payments/tables';
import { dayOf, during } from './days';
import { OF_ITS_SALE, vatIn } from './money';

type Query = ParsedInputOf<'GET /api/admin/sites/{site}/orders'>['query'];

export async function orderOnSite({ db, site }: OfficeContext, id: string): Promise<OrderRow> {
  const order = await findOrder(db, id);
  if (order?.siteId !== site.id) throw notFound();
  return order;
}

/** Newest first. */
export async function bookedOrders(
  { db, site }: OfficeContext,
  wanted: SQL | undefined,
  limit = 1,
  offset = 0,
): Promise<BookedOrder[]> {
  const returnedAs = (amount: SQL): SQL<number> =>
    sql`(select coalesce(sum(${amount}), 0) from ${reversals} where ${OF_ITS_SALE})`.mapWith(Number);
  const found = await db
    .select({
      order: orders,
      member: profiles.name,
      paid_on: dayOf(site, orders.completedAt),
      vat: vatIn(orders.amount),
      returned: returnedAs(sql`${reversals.amount}`),
      returnedVat: returnedAs(vatIn(reversals.amount)),
    })
    .from(orders)
    .innerJoin(accounts, eq(accounts.id, orders.accountId))
    .innerJoin(profiles, eq(profiles.id, orders.accountId))
    .where(wanted)
    .orderBy(desc(orders.createdAt), orders.id)
    .limit(limit)
    .offset(offset);
  return found.map(({ order, returnedVat, ...figures }) => ({
    ...order,
    ...figures,
    created_at: order.createdAt.toISOString(),
    paid_at: order.completedAt?.toISOString() ?? null,
    member_id: order.accountId,
    vat_percent: order.vatRate === null ? null : order.vatRate / 100,
    amount_without_vat: figures.vat === null ? null : order.amount - figures.vat,
    returned_vat: figures.vat === null ? null : returnedVat,
    sale_id: order.saleId,
    receipt_number: order.receiptNumber,
  }));
}

/** Paid orders are picked by the day of their payment, as the revenue is; all others by that of the order. */
export async function searchOrders(
  ctx: OfficeContext,
  query: Query,
): Promise<{ rows: BookedOrder[]; total: number }> {
  const { q, status, method, currency, code, member } = query;
  const wanted = and(
    eq(orders.siteId, ctx.site.id),
    holding(q, orders.id, orders.saleId, orders.transactionId, orders.code, profiles.name, accounts.email),
    status === 'paid' ? isNotNull(orders.completedAt) : status && eq(orders.status, status),
    method && eq(orders.method, method),
    currency ? eq(orders.currency, currency.toUpperCase()) : undefined,
    code ? eq(orders.code, code.toUpperCase()) : undefined,
    member ? eq(orders.accountId, member) : undefined,
    during(ctx.site, status === 'paid' ? orders.completedAt : orders.createdAt, query),
  );
  const { total } = only(
    await ctx.db
      .select({ total: count() })
      .from(orders)
      .leftJoin(accounts, eq(accounts.id, orders.accountId))
      .leftJoin(profiles, eq(profiles.id, orders.accountId))
      .where(wanted),
  );
  return { rows: await bookedOrders(ctx, wanted, query.per_page, offsetOf(query)), total };
}
