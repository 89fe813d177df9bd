import type { ManagedCode, ParsedInputOf } from '@kindling/shared/contract';
import { calendarDateIn } from '@kindling/shared/rules';
import { and, desc, eq, isNotNull, lte, or, sql } from 'drizzle-orm';
import { discountCodes, type DiscountCodeRow } from '../discounts/tables';
import type { OfficeContext } from '../office/access';
import { holding, offsetOf } from '../office/paging';
import { orders } from '../payments/tables';
import type { Terms } from './code-terms';

type Query = ParsedInputOf<'GET /api/admin/sites/{site}/discount-codes'>['query'];

export function termsOf({ site }: OfficeContext, row: DiscountCodeRow): Terms {
  const { percentage, status, validity, country, minimum, currency } = row;
  return {
    percentage,
    expires: calendarDateIn(site.settings.time_zone, new Date(row.expiresAt.getTime() - 1)),
    status,
    validity,
    country,
    user_id: row.accountId,
    minimum,
    currency,
    paymentmethods: row.paymentMethods,
  };
}

/** Newest first. */
export async function listCodes(
  ctx: OfficeContext,
  query: Query,
): Promise<{ rows: ManagedCode[]; total: number; countries: string[] }> {
  const { db, site, clock } = ctx;
  const { status, validity, expiresAt, accountId } = discountCodes;
  const uses = db.$count(
    orders,
    and(eq(orders.siteId, site.id), eq(orders.code, discountCodes.code), isNotNull(orders.completedAt)),
  );
  const singleUse = or(eq(validity, 'once'), and(eq(validity, 'once-per-user'), isNotNull(accountId)));
  const state = sql<ManagedCode['state']>`case
    when ${eq(status, 'disabled')} then 'disabled'
    when ${singleUse} and ${uses} > 0 then 'used'
    when ${lte(expiresAt, clock.now())} then 'expired'
    else 'usable' end`;
  const wanted = and(
    eq(discountCodes.siteId, site.id),
    holding(query.q, discountCodes.code),
    query.state && eq(state, query.state),
    query.validity && eq(validity, query.validity),
  );
  const found = await db
    .select({ row: discountCodes, uses, state })
    .from(discountCodes)
    .where(wanted)
    .orderBy(desc(discountCodes.id))
    .limit(query.per_page)
    .offset(offsetOf(query));
  const rows = found.map(({ row, ...counted }) => ({
    ...termsOf(ctx, row),
    id: row.id,
    code: row.code,
    ...counted,
    version: row.version,
  }));
  return { rows, total: await db.$count(discountCodes, wanted), countries: site.settings.countries };
}
