import type { Bundle, DiscountCode } from '@kindling/shared/contract';
import type { Money } from '@kindling/shared/i18n';
import { discountOn } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';

/** What a bundle costs the member now. */
export interface Price extends Money {
  /** Undefined if no code takes anything off. */
  code: DiscountCode | undefined;
}

/** The member's active code, with the terms that it has among a country's offers. Use it in an observer. */
export function activeAmong(offers: DiscountCode[]): DiscountCode | undefined {
  const { active } = session.offers;
  return offers.find(({ code }) => code === active?.code);
}

export function priceOf({ amount, currency }: Bundle, code: DiscountCode | undefined): Price {
  if (!code || amount < code.minimum) return { amount, currency, code: undefined };
  return { amount: amount - discountOn(amount, code.percentage), currency, code };
}
