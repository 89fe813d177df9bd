import type { Repeat } from '@kindling/shared/contract';
import { and, desc, eq } from 'drizzle-orm';
import { presentOwnCodes } from '../discounts/presenter';
import type { MemberContext } from '../http/context';
import { bundlesIn } from '../payments/bundles';
import { paymentCountry } from '../payments/country';
import { methodsFor } from '../payments/methods';
import { presentBundle } from '../payments/presenter';
import { savedCardOf } from '../payments/saved-cards';
import { bundles, orders } from '../payments/tables';

/** The last completed order as it would be today. Null if there is none, or its bundle is no longer sold. */
export async function presentRepeat(ctx: MemberContext): Promise<Repeat | null> {
  const [last] = await ctx.db
    .select({ credits: bundles.credits, country: orders.country, method: orders.method })
    .from(orders)
    .innerJoin(bundles, eq(bundles.id, orders.bundleId))
    .where(and(eq(orders.accountId, ctx.member.id), eq(orders.status, 'completed')))
    .orderBy(desc(orders.completedAt))
    .limit(1);
  if (!last) return null;

  const country = ctx.site.settings.countries.includes(last.country) ? last.country : paymentCountry(ctx);
  const onSale = await bundlesIn(ctx, country);
  const bundle = onSale.find(({ credits }) => credits === last.credits);
  if (!bundle) return null;

  const methods = await methodsFor(ctx, country, [bundle.currency]);
  const card = methods.includes('card') ? await savedCardOf(ctx, ctx.member.id) : undefined;
  return {
    bundle: presentBundle(bundle),
    place: onSale.indexOf(bundle),
    country,
    method: card ? 'card' : (methods.find((method) => method === last.method) ?? methods[0] ?? null),
    card: card ? { brand: card.brand, last_digits: card.lastDigits } : null,
    offers: await presentOwnCodes(ctx, country),
  };
}
