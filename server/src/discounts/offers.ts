import { TIME_BONUS, WELCOME_OFFER } from '@kindling/shared/rules';
import { and, eq, isNotNull } from 'drizzle-orm';
import { DAY, HOUR } from '../base/clock';
import type { Db } from '../base/database';
import type { MemberServices } from '../http/context';
import { bundlesIn, DEFAULT_CURRENCY } from '../payments/bundles';
import { orders } from '../payments/tables';
import type { Code } from './code';

export function isOffer(code: string | null): boolean {
  return code === TIME_BONUS.code || code === WELCOME_OFFER.code;
}

/** The two codes that every member gets at sign-up, the better one first, whether or not they still hold. */
export async function offersOf(ctx: MemberServices, country: string): Promise<Code[]> {
  const [first, second = first] = await bundlesIn(ctx, country);
  const { amount = 0, currency = DEFAULT_CURRENCY } = second ?? {};
  const afterSignUp = (span: number): Date => new Date(ctx.member.account.createdAt.getTime() + span);
  const terms = {
    accountId: ctx.member.id,
    country: null,
    currency,
    status: 'active',
    validity: 'once-per-user',
    paymentMethods: [],
  } satisfies Partial<Code>;
  return [
    {
      ...terms,
      code: TIME_BONUS.code,
      percentage: TIME_BONUS.percentage,
      expiresAt: afterSignUp(TIME_BONUS.hours * HOUR),
      minimum: 0,
    },
    {
      ...terms,
      code: WELCOME_OFFER.code,
      percentage: WELCOME_OFFER.percentage,
      expiresAt: afterSignUp(ctx.site.settings.welcome_days * DAY),
      minimum: amount,
    },
  ];
}

/** The code of each order that the member ever paid, refunded ones too; null for an order without one. */
async function paidCodes(db: Db, accountId: number): Promise<(string | null)[]> {
  const paid = and(eq(orders.accountId, accountId), isNotNull(orders.completedAt));
  return (await db.select({ code: orders.code }).from(orders).where(paid)).map(({ code }) => code);
}

export async function hasPurchased({ db, member }: MemberServices): Promise<boolean> {
  return member.profile.premium || (await paidCodes(db, member.id)).length > 0;
}

/** The two offers count as one. */
export async function hasUsedOffer(db: Db, accountId: number): Promise<boolean> {
  return (await paidCodes(db, accountId)).some(isOffer);
}
