import type { DiscountCode } from '@kindling/shared/contract';
import { SECOND } from '../base/clock';
import type { MemberServices, SiteContext } from '../http/context';
import { paymentCountry } from '../payments/country';
import type { Code } from './code';
import { hasPurchased, offersOf } from './offers';

export function presentCode({ clock, member }: MemberServices, code: Code): DiscountCode {
  const { name, percentage, expiresAt, minimum, currency } = code;
  const left = expiresAt.getTime() - clock.now().getTime();
  return {
    code: name,
    country: null,
    user_id: member.id,
    expires: expiresAt.toISOString(),
    expires_in: Math.max(0, Math.floor(left / SECOND)),
    expired: left <= 0,
    value_percentage: percentage,
    percentage,
    currency,
    minimum_order_value: minimum,
    minimum,
    status: 'active',
    validity: 'once-per-user',
    paymentmethods: [],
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
