import type { AnswerOf } from '@kindling/shared/contract';
import { and, count, eq, gte, not, sql, type Column, type SQL } from 'drizzle-orm';
import { accounts } from '../accounts/tables';
import { only } from '../base/database';
import { dayOf, during } from '../books/days';
import { messages } from '../chat/tables';
import type { SiteServices } from '../http/context';
import { profiles } from '../members/tables';
import { lastDays } from './period';
import { realLikes } from './real-likes';
import { returningMembers } from './tables';

function countOn(day: string, rows: { day: string; count: number }[]): number {
  return rows.find((row) => row.day === day)?.count ?? 0;
}

export async function dailyActivity(
  ctx: SiteServices,
  length: number,
): Promise<AnswerOf<'GET /api/admin/sites/{site}/daily-activity'>> {
  const { db, site } = ctx;
  const days = lastDays(ctx, length);
  const from = only(days);
  const within = (moment: Column): SQL | undefined => during(site, moment, { from });
  const perDay = (moment: Column): { day: SQL<string>; count: SQL<number> } => ({
    day: dayOf(site, moment),
    count: count(),
  });
  const members = and(eq(profiles.siteId, site.id), not(profiles.fictional));
  const given = realLikes(ctx);

  const signUps = await db
    .select(perDay(accounts.createdAt))
    .from(accounts)
    .where(and(eq(accounts.siteId, site.id), within(accounts.createdAt)))
    .groupBy(sql`1`);
  const returning = await db
    .select()
    .from(returningMembers)
    .where(and(eq(returningMembers.siteId, site.id), gte(returningMembers.day, from)));
  const matches = await db
    .select(perDay(given.at))
    .from(given)
    .where(and(sql`${given.second}`, within(given.at)))
    .groupBy(sql`1`);
  const sent = await db
    .select(perDay(messages.sentAt))
    .from(messages)
    .innerJoin(profiles, eq(profiles.id, messages.senderId))
    .where(and(members, within(messages.sentAt)))
    .groupBy(sql`1`);

  return {
    rows: days.map((day) => ({
      day,
      sign_ups: countOn(day, signUps),
      active_members: countOn(day, signUps) + countOn(day, returning),
      matches: countOn(day, matches),
      messages: countOn(day, sent),
    })),
    total: length,
    active_members: await db.$count(profiles, and(members, within(profiles.activeAt))),
  };
}
