import { and, eq, isNull, type SQL } from 'drizzle-orm';
import { inTransaction, takeTurn } from '../base/database';
import type { SiteServices } from '../http/context';
import { bundles, type BundleRow } from './tables';

export type BundleDraft = Pick<typeof bundles.$inferInsert, 'credits' | 'amount' | 'popular'>;

export const DEFAULT_CURRENCY = 'EUR';

/** In euros. */
export const DEFAULT_BUNDLES: readonly BundleDraft[] = [
  { credits: 25, amount: 999, popular: false },
  { credits: 60, amount: 1999, popular: false },
  { credits: 150, amount: 4499, popular: true },
  { credits: 400, amount: 9999, popular: false },
];

function onSale({ site }: SiteServices, country: string | null): SQL | undefined {
  const ofCountry = country === null ? isNull(bundles.country) : eq(bundles.country, country);
  return and(eq(bundles.siteId, site.id), ofCountry, eq(bundles.retired, false));
}

function selectBundles(ctx: SiteServices, country: string | null): Promise<BundleRow[]> {
  return ctx.db.select().from(bundles).where(onSale(ctx, country)).orderBy(bundles.credits);
}

function changingPrices<T>(ctx: SiteServices, work: (tx: SiteServices) => Promise<T>): Promise<T> {
  return inTransaction(ctx, async (tx) => {
    await takeTurn(tx.db, `bundles ${tx.site.id}`);
    return work(tx);
  });
}

/**
 * Replaces the prices of a country, or with null those of every country that has none of its own.
 * A bundle keeps its id for as long as its number of credits stays the same.
 */
export function saveBundles(
  ctx: SiteServices,
  country: string | null,
  currency: string,
  drafts: readonly BundleDraft[],
): Promise<void> {
  return changingPrices(ctx, async (tx) => {
    await tx.db.update(bundles).set({ retired: true }).where(onSale(tx, country));
    for (const { credits, amount, popular = false } of drafts) {
      const offer = { amount, currency, popular, retired: false };
      await tx.db
        .insert(bundles)
        .values({ siteId: tx.site.id, country, credits, ...offer })
        .onConflictDoUpdate({ target: [bundles.siteId, bundles.country, bundles.credits], set: offer });
    }
  });
}

/** The bundles on sale in a country, smallest first. A site without prices gets the defaults now. */
export async function bundlesIn(ctx: SiteServices, country: string): Promise<BundleRow[]> {
  for (const priced of [country, null]) {
    const found = await selectBundles(ctx, priced);
    if (found.length > 0) return found;
  }
  return changingPrices(ctx, async (tx) => {
    const savedMeanwhile = (await tx.db.$count(bundles, onSale(tx, null))) > 0;
    if (!savedMeanwhile) await saveBundles(tx, null, DEFAULT_CURRENCY, DEFAULT_BUNDLES);
    return selectBundles(tx, null);
  });
}
