import type { Bundle, DiscountCode } from '@kindling/shared/contract';
import type { Money } from '@kindling/shared/i18n';
import { discountOn, TIME_BONUS, WELCOME_OFFER } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';

/** What a bundle costs the member now. */
export interface Price extends Money {
  /** Undefined if no code takes anything off. */
  code: DiscountCode | undefined;
}

/** Made for this member or typed by them, unlike the two offers that everyone gets. */
export function isPersonal({ code }: DiscountCode): boolean {
  return code !== TIME_BONUS.code && code !== WELCOME_OFFER.code;
}

/**
 * The member's best code, for one bundle if that is given, with the terms that it has among a country's
 * offers. Use it in an observer.
 */
export function activeAmong(offers: DiscountCode[], bundle?: Bundle): DiscountCode | undefined {
  const { active } = session.offers;
  const running = offers
    .filter((offer) => offer.code === active?.code || isPersonal(offer))
    .sort((one, other) => other.percentage - one.percentage);
  return running.find(({ minimum }) => !bundle || minimum <= bundle.amount);
}

/** Whether a typed code holds for a bundle, whichever method the member goes on to choose. */
export function holdsFor(code: DiscountCode | undefined, { amount, currency }: Bundle): boolean {
  if (!code || !isPersonal(code) || code.expired || code.paymentmethods.length > 0) return false;
  return code.minimum === 0 || (code.currency === currency && code.minimum <= amount);
}

export function priceOf({ amount, currency }: Bundle, code: DiscountCode | undefined): Price {
  if (!code || amount < code.minimum) return { amount, currency, code: undefined };
  return { amount: amount - discountOn(amount, code.percentage), currency, code };
}
