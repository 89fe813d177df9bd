import { randomInt } from 'node:crypto';
import { lockMember } from '../accounts/member';
import { DAY, fromNow } from '../base/clock';
import { only } from '../base/database';
import { Refusal } from '../base/refusal';
import { presentCompany } from '../companies/company';
import type { MemberServices } from '../http/context';
import { DEFAULT_CURRENCY } from '../payments/bundles';
import { codesOf, isUsable } from './stored';
import { discountCodes, type DiscountCodeRow } from './tables';

const LIFETIME = 30 * DAY;

/** Without the characters that are easily taken for one another. */
const ALPHABET = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';

async function claimedBy(ctx: MemberServices): Promise<DiscountCodeRow | undefined> {
  return (await codesOf(ctx)).find(({ occasion }) => occasion === 'staying');
}

/** The percentage that the member can get for staying; 0 is none. */
export async function stayDiscountFor(ctx: MemberServices): Promise<number> {
  const claimed = await claimedBy(ctx);
  if (!claimed) return (await presentCompany(ctx)).delete_discount;
  return (await isUsable(ctx, claimed)) ? claimed.percentage : 0;
}

/** A second claim gives the same code, for as long as that can be used. */
export async function claimStayDiscount(tx: MemberServices): Promise<DiscountCodeRow> {
  await lockMember(tx.db, tx.member.id);
  const percentage = await stayDiscountFor(tx);
  if (percentage === 0) throw new Refusal(409, 'offer_unavailable');
  const claimed = await claimedBy(tx);
  if (claimed) return claimed;
  const suffix = Array.from({ length: 8 }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
  return only(
    await tx.db
      .insert(discountCodes)
      .values({
        siteId: tx.site.id,
        code: `STAY${suffix}`,
        accountId: tx.member.id,
        occasion: 'staying',
        percentage,
        currency: DEFAULT_CURRENCY,
        validity: 'once',
        expiresAt: fromNow(tx.clock, LIFETIME),
        createdAt: tx.clock.now(),
      })
      .returning(),
  );
}
