import { DAY } from '../base/clock';
import type { SiteServices } from '../http/context';
import { todayOn } from '../sites/site';

/** The site's last calendar days, oldest first and ending today. */
export function lastDays(ctx: SiteServices, length: number): string[] {
  const today = Date.parse(todayOn(ctx));
  return Array.from({ length }, (_, index) =>
    new Date(today - (length - 1 - index) * DAY).toISOString().slice(0, 10),
  );
}
