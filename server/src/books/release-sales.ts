import type { ReleaseSales } from '@kindling/shared/contract';
import { and, count, desc, eq, max, sql } from 'drizzle-orm';
import type { SiteServices } from '../http/context';
import { CHECKOUT_PACKAGE } from '../payments/release';
import { orders } from '../payments/tables';
import { servedBy, slotOn } from '../releases/deployment';
import type { Registry } from '../releases/registry';
import { during, type Period } from './days';
import { total } from './money';

const Z_95 = 1.96;

/** Wilson's interval, which holds for the few orders that a young canary has. */
function rangeOf(share: number, trials: number): [number, number] {
  const pull = Z_95 ** 2 / trials;
  const middle = (share + pull / 2) / (1 + pull);
  const spread = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  return [Math.max(0, middle - spread), Math.min(1, middle + spread)];
}

/** A release that is served comes first, also without orders: a broken checkout starts none. */
export async function salesByRelease(
  { db, site }: SiteServices,
  registry: Registry,
  period: Period,
): Promise<ReleaseSales[]> {
  const counted = await db
    .select({
      release: orders.release,
      started: count(),
      open: total(sql`1`, eq(orders.status, 'pending')),
      paid: count(orders.completedAt),
    })
    .from(orders)
    .where(and(eq(orders.siteId, site.id), during(site, orders.createdAt, period)))
    .groupBy(orders.release)
    .orderBy(desc(max(orders.createdAt)));
  const slot = slotOn(registry.deploymentOf(CHECKOUT_PACKAGE), site.domain);
  const canaryTraffic = (slot.canary?.percent ?? 0) / 100;

  function standingOf(release: string | null): Pick<ReleaseSales, 'role' | 'traffic'> {
    if (release === slot.live) return { role: 'live', traffic: 1 - canaryTraffic };
    return release === slot.canary?.id
      ? { role: 'canary', traffic: canaryTraffic }
      : { role: null, traffic: null };
  }
  return [...new Set([...servedBy(slot), ...counted.map(({ release }) => release)])].map((release) => {
    const { started = 0, open = 0, paid = 0 } = counted.find((row) => row.release === release) ?? {};
    const share = started > open ? paid / (started - open) : null;
    return {
      release,
      ...standingOf(release),
      started,
      open,
      paid,
      share,
      range: share === null ? null : rangeOf(share, started - open),
    };
  });
}
