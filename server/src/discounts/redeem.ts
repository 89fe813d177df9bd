import { discountOn } from '@kindling/shared/rules';
import type { Db } from '../base/database';
import type { MemberServices } from '../http/context';
import type { BundleRow, OrderRow } from '../payments/tables';
import { refuseCode, type Code } from './code';
import { hasPurchased, isUsed, offersOf } from './offers';

/** Refuses a code that the member does not have, or can no longer use for a purchase. An expired one is found. */
export async function findCode(ctx: MemberServices, typed: string, country: string): Promise<Code> {
  const name = typed.trim().toUpperCase();
  const code = (await offersOf(ctx, country)).find((offer) => offer.name === name);
  if (!code) throw refuseCode('code_not_found');
  if (await isUsed(ctx.db, ctx.member.id, name)) throw refuseCode('code_used');
  if (await hasPurchased(ctx)) throw refuseCode('code_first_purchase');
  return code;
}

/** What a code takes off a bundle now. */
export async function applyCode(
  ctx: MemberServices,
  typed: string,
  country: string,
  bundle: BundleRow,
): Promise<Pick<OrderRow, 'code' | 'discount'>> {
  const code = await findCode(ctx, typed, country);
  if (code.expiresAt <= ctx.clock.now()) throw refuseCode('code_expired');
  if (bundle.amount < code.minimum) throw refuseCode('code_minimum');
  return { code: code.name, discount: discountOn(bundle.amount, code.percentage) };
}

/** What an order yields if it is paid now: once its code is used up, only what its amount buys without it. */
export async function creditsEarned(db: Db, order: OrderRow): Promise<number> {
  const { accountId, code, credits, amount, discount } = order;
  if (!code || !(await isUsed(db, accountId, code))) return credits;
  return Math.ceil((credits * amount) / (amount + discount));
}
