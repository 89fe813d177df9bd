import type { MatchGroup, MatchRates } from '@kindling/shared/contract';
import { and, count, countDistinct, eq, gt, lte, min, sql } from 'drizzle-orm';
import { DAY, fromNow } from '../base/clock';
import type { SiteServices } from '../http/context';
import { orders } from '../payments/tables';
import { realLikes } from './real-likes';

const PERIOD_DAYS = 90;
/** A like that has had no time to be answered would count as refused. */
const ANSWER_DAYS = 2;
const MINIMUM = { members: 20, likes: 100, matches: 10 };
/** For 95% confidence. */
const Z = 1.96;

const METHOD =
  `The share of first likes that were returned, over the last ${PERIOD_DAYS} days but for the latest ${ANSWER_DAYS}. ` +
  'A like counts as premium if its giver had paid by then and is still premium. Fictional profiles are left out. ' +
  'It compares two groups, and does not prove that premium is the cause.';

type Counts = Omit<MatchGroup, 'rate'>;

function groupOf({ members, likes, matches }: Counts = { members: 0, likes: 0, matches: 0 }): MatchGroup {
  const enough = members >= MINIMUM.members && likes >= MINIMUM.likes && matches >= MINIMUM.matches;
  return { members, likes, matches, rate: enough ? matches / likes : null };
}

/** The ratio of the two rates, with Katz's interval. */
function upliftOf(premium: MatchGroup, free: MatchGroup): MatchRates['uplift'] {
  if (premium.rate === null || free.rate === null) return null;
  const ratio = premium.rate / free.rate;
  const variance = 1 / premium.matches - 1 / premium.likes + 1 / free.matches - 1 / free.likes;
  const spread = Math.exp(Z * Math.sqrt(variance));
  const above = (factor: number): number => Math.round(factor * 100) - 100;
  return { percent: above(ratio), low: above(ratio / spread), high: above(ratio * spread) };
}

export async function measureMatchRates(ctx: SiteServices): Promise<MatchRates> {
  const { db, clock, site } = ctx;
  const given = realLikes(ctx);
  const buyers = db
    .select({ id: orders.accountId, since: min(orders.completedAt).as('since') })
    .from(orders)
    .where(eq(orders.siteId, site.id))
    .groupBy(orders.accountId)
    .as('buyers');
  const groups = await db
    .select({
      premium: sql<boolean>`${given.premium} and coalesce(${buyers.since} <= ${given.at}, true)`,
      members: countDistinct(given.likerId),
      likes: count(),
      matches: count(given.backAt),
    })
    .from(given)
    .leftJoin(buyers, eq(buyers.id, given.likerId))
    .where(
      and(
        sql`not ${given.second}`,
        gt(given.at, fromNow(clock, -PERIOD_DAYS * DAY)),
        lte(given.at, fromNow(clock, -ANSWER_DAYS * DAY)),
      ),
    )
    .groupBy(sql`1`);

  const premium = groupOf(groups.find((group) => group.premium));
  const free = groupOf(groups.find((group) => !group.premium));
  const claim = site.settings.premium_match_claim ?? null;
  return { premium, free, uplift: upliftOf(premium, free), claim, minimum: MINIMUM, method: METHOD };
}
