import type { DiscountCode } from '@kindling/shared/contract';
import { SECOND } from '../base/clock';
import type { Services } from '../base/services';
import type { SiteContext } from '../http/context';
import { bundlesIn } from '../payments/bundles';
import { paymentCountry } from '../payments/country';
import type { Code } from './code';
import { hasPurchased, offersOf } from './offers';
import { codesOf, isUsable } from './stored';

export function presentCode({ clock }: Services, code: Code): DiscountCode {
  const { percentage, expiresAt, minimum, currency } = code;
  const left = expiresAt.getTime() - clock.now().getTime();
  return {
    code: code.code,
    country: code.country,
    user_id: code.accountId,
    expires: expiresAt.toISOString(),
    expires_in: Math.max(0, Math.floor(left / SECOND)),
    expired: left <= 0,
    value_percentage: percentage,
    percentage,
    currency,
    minimum_order_value: minimum,
    minimum,
    status: code.status,
    validity: code.validity,
    paymentmethods: code.paymentMethods,
  };
}

/** The offers that whoever asks can use now, the better one first. A visitor has none. */
export async function presentOffers(
  ctx: SiteContext,
  country = paymentCountry(ctx),
): Promise<DiscountCode[]> {
  if (!ctx.member) return [];
  const own = { ...ctx, member: ctx.member };
  if (await hasPurchased(own)) return [];
  return (await offersOf(own, country))
    .map((code) => presentCode(own, code))
    .filter(({ expired }) => !expired);
}

/** The member's personal codes that need no typing: they hold now, in this country and with any method. */
export async function presentOwnCodes(ctx: SiteContext, country: string): Promise<DiscountCode[]> {
  if (!ctx.member) return [];
  const own = { ...ctx, member: ctx.member };
  const [bundle] = await bundlesIn(ctx, country);
  const usable: DiscountCode[] = [];
  for (const code of await codesOf(own)) {
    const inCurrency = code.minimum === 0 || code.currency === bundle?.currency;
    const fits = inCurrency && (code.country ?? country) === country && code.paymentMethods.length === 0;
    if (fits && (await isUsable(own, code))) usable.push(presentCode(ctx, code));
  }
  return usable;
}
