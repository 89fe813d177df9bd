import { randomUUID } from 'node:crypto';
import { eq, sql, sum } from 'drizzle-orm';
import { accounts } from '../../accounts/tables';
import { DAY } from '../../base/clock';
import { only } from '../../base/database';
import { ledger } from '../../credits/tables';
import type { SiteServices } from '../../http/context';
import { bundlesIn, DEFAULT_BUNDLES, saveBundles } from '../../payments/bundles';
import { orders, type BundleRow } from '../../payments/tables';
import { vatRateOf } from '../../payments/vat';
import { inTurn } from '../dice';
import { saleIdOf } from '../verotel/sales';
import type { Resident } from './members';
import type { PriceList } from './sites';

/** The size of the bundle that each premium member has bought. */
const BOUGHT_CREDITS = 60;

export async function savePrices(tx: SiteServices, lists: PriceList[]): Promise<void> {
  for (const { country, currency, amounts } of lists) {
    const drafts = DEFAULT_BUNDLES.map((bundle, index) => ({ ...bundle, amount: inTurn(amounts, index) }));
    await saveBundles(tx, country, currency, drafts);
  }
}

function orderOf({ id: accountId, country, joinedAt }: Resident, bundle: BundleRow) {
  const id = randomUUID();
  const paidAt = new Date(joinedAt.getTime() + DAY);
  const { siteId, credits, amount, currency } = bundle;
  return {
    id,
    siteId,
    accountId,
    bundleId: bundle.id,
    credits,
    amount,
    currency,
    country: country.code,
    vatRate: vatRateOf(country.code),
    method: 'card',
    status: 'completed',
    saleId: saleIdOf(id),
    createdAt: paidAt,
    completedAt: paidAt,
  } as const;
}

/** Books everyone's free credits and each premium member's order in bulk, then sums the balances. */
export async function insertCredits(tx: SiteServices, members: Resident[]): Promise<void> {
  const { db, site } = tx;
  const bought = [];
  for (const buyer of members.filter((member) => member.kind === 'premium')) {
    const onSale = await bundlesIn(tx, buyer.country.code);
    bought.push(orderOf(buyer, only(onSale.filter((bundle) => bundle.credits === BOUGHT_CREDITS))));
  }
  await db.insert(orders).values(bought);

  await db.insert(ledger).values([
    ...members.map(({ id, joinedAt }) => ({
      accountId: id,
      amount: site.settings.signup_credits,
      reason: 'signup' as const,
      causeId: String(id),
      createdAt: joinedAt,
    })),
    ...bought.map(({ id, accountId, credits, completedAt }) => ({
      accountId,
      amount: credits,
      reason: 'order' as const,
      causeId: id,
      createdAt: completedAt,
    })),
  ]);
  await sumBalances(tx);
}

export async function sumBalances({ db, site }: SiteServices): Promise<void> {
  const balance = db
    .select({ total: sum(ledger.amount) })
    .from(ledger)
    .where(eq(ledger.accountId, accounts.id));
  await db
    .update(accounts)
    .set({ credits: sql`${balance}` })
    .where(eq(accounts.siteId, site.id));
}
