import type { AnswerOf } from '@kindling/shared/contract';
import { only } from '../base/database';
import { byCurrency, revenueRows } from '../books/revenue';
import type { SiteServices } from '../http/context';
import { todayOn } from '../sites/site';
import { lastDays } from './period';

export async function dailyRevenue(
  ctx: SiteServices,
  length: number,
): Promise<AnswerOf<'GET /api/admin/sites/{site}/daily-revenue'>> {
  const period = { from: only(lastDays(ctx, length)), to: todayOn(ctx) };
  const rows = byCurrency(await revenueRows(ctx, period), period).flatMap(({ currency, days }) =>
    days.map(({ day, value }) => ({ day, currency, net: value })),
  );
  return { rows, total: rows.length };
}
