import { randomUUID } from 'node:crypto';
import { eq, inArray, sql } from 'drizzle-orm';
import { composeIBAN } from 'ibantools';
import { accounts } from '../../accounts/tables';
import { DAY, fromNow } from '../../base/clock';
import { only } from '../../base/database';
import { ledger } from '../../credits/tables';
import { exportDueDebits } from '../../direct-debit/batches';
import { creditorOf, saveCreditor } from '../../direct-debit/creditor';
import { draftDebit, mandateText } from '../../direct-debit/mandates';
import { bookReturn } from '../../direct-debit/returns';
import { debits, type DebitRow } from '../../direct-debit/tables';
import type { SiteServices } from '../../http/context';
import { bundlesIn } from '../../payments/bundles';
import { orders } from '../../payments/tables';
import { vatRateOf } from '../../payments/vat';
import { inTurn } from '../dice';
import type { Resident } from './members';
import type { DemoSite } from './sites';

const COUNTRY = 'NL';
const ADDRESS = { street: 'Example Street', postalCode: '0000 XX', city: 'Exampleton', country: COUNTRY };

/** Of a bank that does not exist. */
function demoIban(number: number): string {
  return composeIBAN({ countryCode: COUNTRY, bban: `DEMO${String(number).padStart(10, '0')}` }) ?? '';
}

function daysAgo(tx: SiteServices, days: number): SiteServices {
  const then = fromNow(tx.clock, -days * DAY);
  return { ...tx, clock: { now: () => then } };
}

/** Each buyer pays for the smallest bundle. */
async function insertDebits(tx: SiteServices, buyers: Resident[]): Promise<DebitRow[]> {
  const { db, site, clock } = tx;
  const creditor = await creditorOf(tx);
  if (!creditor || buyers.length === 0) return [];
  const { id: bundleId, credits, amount, currency } = inTurn(await bundlesIn(tx, COUNTRY), 0);
  const createdAt = clock.now();
  const bought = buyers.map(({ id: accountId, name }) => {
    const order = { id: randomUUID(), accountId, amount, createdAt };
    const debtor = { ...ADDRESS, holder: `${name} Example`, iban: demoIban(accountId), houseNumber: '1' };
    const text = mandateText('en', creditor, amount);
    return { order, debit: draftDebit(tx, order, { debtor, phone: '+31600000000', text }) };
  });

  const sale = {
    siteId: site.id,
    bundleId,
    credits,
    currency,
    country: COUNTRY,
    vatRate: vatRateOf(COUNTRY),
  };
  const paid = { method: 'directdebit', status: 'completed', completedAt: createdAt } as const;
  await db
    .insert(orders)
    .values(bought.map(({ order, debit }) => ({ ...order, ...sale, ...paid, saleId: debit.reference })));
  await db.insert(ledger).values(
    bought.map(({ order: { id, accountId } }) => ({
      accountId,
      amount: credits,
      reason: 'order' as const,
      causeId: id,
      createdAt,
    })),
  );
  const ids = buyers.map(({ id }) => id);
  await db
    .update(accounts)
    .set({ credits: sql`${accounts.credits} + ${credits}` })
    .where(inArray(accounts.id, ids));
  return db
    .insert(debits)
    .values(bought.map(({ debit }) => debit))
    .returning();
}

/** Switches direct debit on, with a batch that had a return, and some debits that are due. */
export async function seedDebits(tx: SiteServices, demoSite: DemoSite, residents: Resident[]): Promise<void> {
  const { company, featured } = demoSite;
  const details = { name: company.name, identifier: 'DE98ZZZ09999999999', iban: demoIban(0), bic: '' };
  await saveCreditor(tx, { ...details, active: true, version: 0 });

  const joinedBy = fromNow(tx.clock, -18 * DAY);
  const buyers = residents.filter(
    ({ kind, name, country, joinedAt }) =>
      kind === 'premium' && name !== featured.premium && country.code === COUNTRY && joinedAt < joinedBy,
  );
  const returned = (await insertDebits(daysAgo(tx, 16), buyers.slice(-3))).at(-1);
  if (!returned) return;
  await insertDebits(daysAgo(tx, 14), buyers.slice(-5, -3));
  await exportDueDebits(daysAgo(tx, 13));
  const exported = only(await tx.db.select().from(debits).where(eq(debits.id, returned.id)));
  await bookReturn(daysAgo(tx, 6), exported, 'AM04 Insufficient funds');
  await insertDebits(daysAgo(tx, 1), buyers.slice(-4, -1));
}
