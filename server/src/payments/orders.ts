import { randomUUID } from 'node:crypto';
import type { ParsedInputOf } from '@kindling/shared/contract';
import { and, eq } from 'drizzle-orm';
import { only, type Db } from '../base/database';
import { invalidFields, Refusal } from '../base/refusal';
import { applyCode } from '../discounts/redeem';
import type { MemberContext } from '../http/context';
import { bundlesIn } from './bundles';
import { paymentCountry } from './country';
import { providerOf } from './methods';
import { orders, type OrderRow } from './tables';
import { vatRateOf } from './vat';

export type Wish = ParsedInputOf<'POST /api/orders'>['body'];

export type OrderDraft = typeof orders.$inferInsert & { id: string };

/** Where a buyer lands after paying, and after failing to. */
export function orderPagePath(id: string): string {
  return `/transactions/${id}`;
}

export async function findOrder(db: Db, id: string): Promise<OrderRow | undefined> {
  const [order] = await db.select().from(orders).where(eq(orders.id, id));
  return order;
}

/** Prices a wish, or refuses it. Nothing is stored yet. */
export async function draftOrder(ctx: MemberContext, wish: Wish): Promise<OrderDraft> {
  const country = paymentCountry(ctx, wish.country);
  const bundle = (await bundlesIn(ctx, country)).find(({ id }) => id === wish.bundle);
  if (!bundle) throw invalidFields({ bundle: { fault: 'bundle_unavailable' } });
  const { credits, currency } = bundle;
  const provider = await providerOf(ctx, wish.method);
  if (!provider?.takes(country, currency)) throw invalidFields({ method: { fault: 'method_unavailable' } });
  const { code, discount } = wish.code
    ? await applyCode(ctx, wish.code, { country, bundle, method: wish.method })
    : { code: null, discount: 0 };
  const amount = bundle.amount - discount;
  if ((wish.expected_amount ?? amount) !== amount) throw new Refusal(409, 'price_changed');

  return {
    id: randomUUID(),
    siteId: ctx.site.id,
    accountId: ctx.member.id,
    bundleId: bundle.id,
    credits,
    amount,
    currency,
    code,
    discount,
    country,
    vatRate: vatRateOf(country),
    method: wish.method,
    status: 'pending',
    createdAt: ctx.clock.now(),
  };
}

export async function insertOrder(db: Db, draft: OrderDraft): Promise<OrderRow> {
  return only(await db.insert(orders).values(draft).returning());
}

/** Leaves an order alone that is no longer pending, so late bad news never undoes a payment. */
export async function closeUnpaid(db: Db, id: string, status: 'failed' | 'cancelled'): Promise<void> {
  await db
    .update(orders)
    .set({ status })
    .where(and(eq(orders.id, id), eq(orders.status, 'pending')));
}
