import type { Settings } from '@kindling/shared/contract';
import { and, eq } from 'drizzle-orm';
import type { SiteServices } from '../http/context';
import { DEFAULT_BUNDLES, DEFAULT_CURRENCY } from './bundles';
import { bundles } from './tables';

/** The lowest price of a message in each of the site's countries. Every page has it, so it takes one query. */
export async function minimumMessageCosts({
  db,
  site,
}: SiteServices): Promise<Settings['minimum_message_costs']> {
  const { countries, message_credits } = site.settings;
  const onSale = await db
    .select()
    .from(bundles)
    .where(and(eq(bundles.siteId, site.id), eq(bundles.retired, false)));

  function lowestIn(country: string): { costs: number; currency: string } {
    const own = [country, null]
      .map((priced) => onSale.filter((bundle) => bundle.country === priced))
      .find((list) => list.length > 0);
    const prices = (own ?? DEFAULT_BUNDLES).map(
      ({ amount, credits }) => (amount * message_credits) / credits,
    );
    return { costs: Math.round(Math.min(...prices)), currency: own?.[0]?.currency ?? DEFAULT_CURRENCY };
  }
  return Object.fromEntries(countries.map((country) => [country, lowestIn(country)]));
}
