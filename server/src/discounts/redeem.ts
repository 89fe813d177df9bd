import type { PaymentMethod } from '@kindling/shared/contract';
import { discountOn } from '@kindling/shared/rules';
import { takeTurn, type Db } from '../base/database';
import type { MemberServices } from '../http/context';
import type { BundleRow, OrderRow } from '../payments/tables';
import { refuseCode, type Code } from './code';
import { hasPurchased, hasUsedOffer, isOffer, offersOf } from './offers';
import { findStored, isUsedUp } from './stored';

/** Refuses a code that the member does not have, or can no longer use for a purchase. An expired one is found. */
export async function findCode(ctx: MemberServices, typed: string, country: string): Promise<Code> {
  const { db, site, member } = ctx;
  const code = typed.trim().toUpperCase();
  const offer = (await offersOf(ctx, country)).find((candidate) => candidate.code === code);
  if (offer) {
    if (await hasUsedOffer(db, member.id)) throw refuseCode('code_used');
    if (await hasPurchased(ctx)) throw refuseCode('code_first_purchase');
    return offer;
  }
  const stored = await findStored(db, { siteId: site.id, accountId: member.id, code });
  if (!stored) throw refuseCode('code_not_found');
  if (stored.status === 'disabled') throw refuseCode('code_disabled');
  if (await isUsedUp(db, stored, member.id)) throw refuseCode('code_used');
  if ((stored.country ?? country) !== country) throw refuseCode('code_country');
  return stored;
}

/** Refuses a code whose terms this purchase does not meet. */
export function requireTerms(
  { clock }: MemberServices,
  { expiresAt, minimum, currency, paymentMethods }: Code,
  { bundle, method }: { bundle: BundleRow; method: string | undefined },
): void {
  if (expiresAt <= clock.now()) throw refuseCode('code_expired');
  if (minimum > 0 && currency !== bundle.currency) throw refuseCode('code_currency');
  if (bundle.amount < minimum) throw refuseCode('code_minimum');
  if (method && paymentMethods.length > 0 && !paymentMethods.some((named) => named === method))
    throw refuseCode('code_method');
}

/** What a code takes off a bundle now. */
export async function applyCode(
  ctx: MemberServices,
  typed: string,
  purchase: { country: string; bundle: BundleRow; method: PaymentMethod },
): Promise<Pick<OrderRow, 'code' | 'discount'>> {
  const found = await findCode(ctx, typed, purchase.country);
  requireTerms(ctx, found, purchase);
  return { code: found.code, discount: discountOn(purchase.bundle.amount, found.percentage) };
}

async function wasUsedMeanwhile(db: Db, { siteId, accountId }: OrderRow, code: string): Promise<boolean> {
  if (isOffer(code)) return hasUsedOffer(db, accountId);
  const stored = await findStored(db, { siteId, accountId, code });
  if (!stored) return false;
  // Two members may be paying with a single-use code at once.
  await takeTurn(db, `code ${stored.id}`);
  return isUsedUp(db, stored, accountId);
}

/** What an order yields if it is paid now: once its code is used up, only what its amount buys without it. */
export async function creditsEarned(db: Db, order: OrderRow): Promise<number> {
  const { code, credits, amount, discount } = order;
  if (!code || !(await wasUsedMeanwhile(db, order, code))) return credits;
  return Math.ceil((credits * amount) / (amount + discount));
}
