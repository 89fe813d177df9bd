import { and, gte, lt, sql, type Column, type SQL } from 'drizzle-orm';
import type { Site } from '../sites/site';

/** The calendar date of a moment on a site. */
export function dayOf({ settings }: Site, moment: Column): SQL<string> {
  return sql`to_char(${moment} at time zone ${settings.time_zone}, 'YYYY-MM-DD')`;
}

function midnight({ settings }: Site, day: string, daysLater: number): SQL {
  return sql`((${day}::date + ${daysLater}::int)::timestamp at time zone ${settings.time_zone})`;
}

/** The first moment after a calendar date on a site. */
export function endOf(site: Site, day: string): SQL {
  return midnight(site, day, 1);
}

export interface Period {
  from: string;
  to: string;
}

/** Both days count, and either may be left out. */
export function during(site: Site, moment: Column, { from, to }: Partial<Period>): SQL | undefined {
  return and(
    from ? gte(moment, midnight(site, from, 0)) : undefined,
    to ? lt(moment, endOf(site, to)) : undefined,
  );
}
