import { calendarDateIn } from '@kindling/shared/rules';
import { and, eq, lt, sql } from 'drizzle-orm';
import type { SiteServices } from '../http/context';
import { profiles, type ProfileRow } from '../members/tables';
import { todayOn } from '../sites/site';
import { returningMembers } from './tables';

/** Marks a member as active now, and counts them if it is their first time today. */
export async function noteActivity(ctx: SiteServices, profile: ProfileRow, stale: Date): Promise<void> {
  const { db, clock, site } = ctx;
  // Of a page's parallel requests, only one finds the row still stale.
  const marked = await db
    .update(profiles)
    .set({ activeAt: clock.now() })
    .where(and(eq(profiles.id, profile.id), lt(profiles.activeAt, stale)))
    .returning({ id: profiles.id });
  const day = todayOn(ctx);
  if (marked.length === 0 || calendarDateIn(site.settings.time_zone, profile.activeAt) === day) return;

  await db
    .insert(returningMembers)
    .values({ siteId: site.id, day, count: 1 })
    .onConflictDoUpdate({
      target: [returningMembers.siteId, returningMembers.day],
      set: { count: sql`${returningMembers.count} + 1` },
    });
}
