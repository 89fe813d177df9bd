import type { ParsedInputOf } from '@kindling/shared/contract';
import { and, eq } from 'drizzle-orm';
import { only, type Db } from '../base/database';
import { translate } from '../base/messages';
import { invalidFields, Refusal } from '../base/refusal';
import { hashToken, randomToken } from '../base/tokens';
import { applyCode } from '../discounts/redeem';
import type { MemberContext } from '../http/context';
import { bundlesIn } from './bundles';
import { paymentCountry } from './country';
import { providerOf } from './methods';
import { orders, type OrderRow } from './tables';
import { vatRateOf } from './vat';

/** Where a buyer lands after paying, and after failing to. */
export function orderPagePath(id: string): string {
  return `/transactions/${id}`;
}

export async function findOrder(db: Db, id: string): Promise<OrderRow | undefined> {
  const [order] = await db.select().from(orders).where(eq(orders.id, id));
  return order;
}

export async function placeOrder(
  tx: MemberContext,
  wish: ParsedInputOf<'POST /api/orders'>['body'],
): Promise<{ order: OrderRow; checkoutUrl: string }> {
  const { site, visitor } = tx;
  const country = paymentCountry(tx, wish.country);
  const bundle = (await bundlesIn(tx, country)).find(({ id }) => id === wish.bundle);
  if (!bundle) throw invalidFields({ bundle: { fault: 'bundle_unavailable' } });
  const { credits, currency } = bundle;
  const provider = providerOf(tx.config, wish.method);
  if (!provider?.takes(currency)) throw invalidFields({ method: { fault: 'method_unavailable' } });
  const { code, discount } = wish.code
    ? await applyCode(tx, wish.code, { country, bundle, method: wish.method })
    : { code: null, discount: 0 };
  const amount = bundle.amount - discount;
  if ((wish.expected_amount ?? amount) !== amount) throw new Refusal(409, 'price_changed');

  const declineToken = randomToken();
  const order = only(
    await tx.db
      .insert(orders)
      .values({
        siteId: site.id,
        accountId: tx.member.id,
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
        declineTokenHash: hashToken(declineToken),
        createdAt: tx.clock.now(),
      })
      .returning(),
  );
  const checkoutUrl = provider.checkoutUrl({
    order,
    description: translate(visitor.language, 'order.description', { credits, site: site.settings.name }),
    successUrl: visitor.origin + orderPagePath(order.id),
    declineUrl: `${visitor.origin}/api/orders/${order.id}/declined?token=${declineToken}`,
  });
  return { order, checkoutUrl };
}

/** Leaves an order alone that is no longer pending, so late bad news never undoes a payment. */
export async function closeUnpaid(db: Db, id: string, status: 'failed' | 'cancelled'): Promise<void> {
  await db
    .update(orders)
    .set({ status })
    .where(and(eq(orders.id, id), eq(orders.status, 'pending')));
}
