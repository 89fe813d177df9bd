import type { PaymentMethod } from '@kindling/shared/contract';
import { discountOn } from '@kindling/shared/rules';
import { takeTurn, type Db } from '../base/database';
import type { MemberServices } from '../http/context';
import type { BundleRow, OrderRow } from '../payments/tables';
import { refuseCode, type Code } from './code';
import { hasPurchased, hasUsedOffer, offersOf } from './offers';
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

/** What a code takes off a bundle now. */
export async function applyCode(
  ctx: MemberServices,
  typed: string,
  { country, bundle, method }: { country: string; bundle: BundleRow; method: PaymentMethod },
): Promise<Pick<OrderRow, 'code' | 'discount'>> {
  const { code, percentage, expiresAt, minimum, currency, paymentMethods } = await findCode(
    ctx,
    typed,
    country,
  );
  if (expiresAt <= ctx.clock.now()) throw refuseCode('code_expired');
  if (minimum > 0 && currency !== bundle.currency) throw refuseCode('code_country');
  if (bundle.amount < minimum) throw refuseCode('code_minimum');
  if (paymentMethods.length > 0 && !paymentMethods.includes(method)) throw refuseCode('code_method');
  return { code, discount: discountOn(bundle.amount, percentage) };
}

async function wasUsedMeanwhile(db: Db, { siteId, accountId }: OrderRow, code: string): Promise<boolean> {
  const stored = await findStored(db, { siteId, accountId, code });
  if (!stored) return hasUsedOffer(db, accountId);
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
