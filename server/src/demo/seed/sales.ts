import { randomUUID } from 'node:crypto';
import type { OrderStatus, PaymentMethod } from '@kindling/shared/contract';
import { discountOn } from '@kindling/shared/rules';
import { eq, sql } from 'drizzle-orm';
import { DAY, fromNow, HOUR, MINUTE } from '../../base/clock';
import { ledger } from '../../credits/tables';
import type { SiteServices } from '../../http/context';
import { bundlesIn } from '../../payments/bundles';
import { orders, type BundleRow, type OrderRow } from '../../payments/tables';
import { vatRateOf } from '../../payments/vat';
import { Dice, inTurn } from '../dice';
import { saleIdOf } from '../verotel/sales';
import { CAST } from './cast';
import { insertCodes, OPEN_CODE } from './codes';
import { sumBalances } from './credits';
import type { Resident } from './members';
import { insertSetbacks } from './setbacks';

const DAYS = 30;
const ORDERS_PER_BUYER = 4;
/** Places in a price list, the smaller bundles more often. */
const SIZES = [0, 0, 0, 1, 1, 1, 2, 2, 3];

function methodsIn(country: string): PaymentMethod[] {
  return country === 'NL' ? ['ideal', 'ideal', 'ideal', 'card', 'paypal'] : ['card', 'card', 'paypal'];
}

function imagineOrder(
  tx: SiteServices,
  dice: Dice,
  buyer: Resident,
  onSale: BundleRow[],
  status: OrderStatus,
) {
  const id = randomUUID();
  const bundle = inTurn(onSale, dice.pick(SIZES));
  const oldest = Math.min(DAYS * DAY, tx.clock.now().getTime() - buyer.joinedAt.getTime());
  const age = dice.between((2 * HOUR) / MINUTE, Math.ceil(oldest / MINUTE)) * MINUTE;
  const discount = dice.oneIn(6) ? discountOn(bundle.amount, OPEN_CODE.percentage) : 0;
  const paid = status === 'completed';
  return {
    id,
    siteId: tx.site.id,
    accountId: buyer.id,
    bundleId: bundle.id,
    credits: bundle.credits,
    amount: bundle.amount - discount,
    currency: bundle.currency,
    code: discount > 0 ? OPEN_CODE.code : null,
    discount,
    country: buyer.country.code,
    vatRate: vatRateOf(buyer.country.code),
    method: dice.pick(methodsIn(buyer.country.code)),
    status,
    saleId: paid ? saleIdOf(id) : null,
    release: age < 10 * DAY ? 'demo-newer' : 'demo-older',
    checkedAt: paid ? null : tx.clock.now(),
    createdAt: fromNow(tx.clock, -age),
    completedAt: paid ? fromNow(tx.clock, MINUTE - age) : null,
  } satisfies Partial<OrderRow>;
}

/** A month of repeat orders by the premium members, and checkouts that others gave up. The cast has no part. */
export async function seedSales(tx: SiteServices, members: Resident[], featured: string[]): Promise<void> {
  const dice = new Dice(`${tx.site.domain} sales`);
  const spared = new Set([...featured, ...CAST.map(({ name }) => name)]);
  const prices = new Map<string, BundleRow[]>();
  const drafts = [];
  for (const member of members.filter(({ name }) => !spared.has(name))) {
    const onSale = prices.get(member.country.code) ?? (await bundlesIn(tx, member.country.code));
    prices.set(member.country.code, onSale);
    const statuses = Array<OrderStatus>(member.kind === 'premium' ? ORDERS_PER_BUYER : 0).fill('completed');
    if (dice.oneIn(5)) statuses.push(dice.pick(['failed', 'cancelled', 'cancelled']));
    drafts.push(...statuses.map((status) => imagineOrder(tx, dice, member, onSale, status)));
  }

  await insertCodes(tx);
  const placed = await tx.db.insert(orders).values(drafts).returning();
  const paid = placed
    .filter(({ completedAt }) => completedAt)
    .sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime());
  await tx.db.insert(ledger).values(
    paid.map(({ id, accountId, credits, createdAt, completedAt }) => ({
      accountId,
      amount: credits,
      reason: 'order' as const,
      causeId: id,
      createdAt: completedAt ?? createdAt,
    })),
  );
  await sumBalances(tx);
  await insertSetbacks(tx, paid);
}

/** The made-up orders were not paid in the order in which they were made up. */
export async function numberReceipts({ db, site }: SiteServices): Promise<void> {
  await db.update(orders).set({ receiptNumber: null }).where(eq(orders.siteId, site.id));
  await db.execute(sql`
    update orders set receipt_number = paid.number
    from (
      select id, row_number() over (order by completed_at, id) as number
      from orders where site_id = ${site.id} and completed_at is not null
    ) as paid
    where orders.id = paid.id`);
}
