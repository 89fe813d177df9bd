import { and, eq, gt, lte, type SQL } from 'drizzle-orm';
import { DAY, fromNow } from '../base/clock';
import { seal, unseal } from '../base/sealed';
import type { Services } from '../base/services';
import type { Sale } from './provider';
import { savedCards } from './tables';

const TOKEN_LIFETIME = 30 * DAY;

export interface SavedCard {
  brand: string | null;
  lastDigits: string | null;
  expiresAt: Date;
}

function usable({ clock }: Services, accountId: number): SQL | undefined {
  return and(eq(savedCards.accountId, accountId), gt(savedCards.expiresAt, clock.now()));
}

/** The card that the member can pay with in one click, if there is one. */
export async function savedCardOf(ctx: Services, accountId: number): Promise<SavedCard | undefined> {
  const { brand, lastDigits, expiresAt } = savedCards;
  const [card] = await ctx.db
    .select({ brand, lastDigits, expiresAt })
    .from(savedCards)
    .where(usable(ctx, accountId));
  return card;
}

export async function saveCard(
  { db, config, clock }: Services,
  accountId: number,
  { token, brand, lastDigits }: NonNullable<Sale['card']>,
): Promise<void> {
  const card = {
    sealedToken: seal(config, token),
    brand: brand ?? null,
    lastDigits: lastDigits ?? null,
    expiresAt: fromNow(clock, TOKEN_LIFETIME),
  };
  await db
    .insert(savedCards)
    .values({ accountId, ...card })
    .onConflictDoUpdate({ target: savedCards.accountId, set: card });
}

/** A token works once, also when the payment is declined, so taking it removes it. */
export async function takeCardToken(ctx: Services, accountId: number): Promise<string | undefined> {
  const [card] = await ctx.db.delete(savedCards).where(usable(ctx, accountId)).returning();
  return card && unseal(ctx.config, card.sealedToken);
}

export async function forgetCard({ db }: Services, accountId: number): Promise<void> {
  await db.delete(savedCards).where(eq(savedCards.accountId, accountId));
}

export async function forgetExpiredCards({ db, clock }: Services): Promise<void> {
  await db.delete(savedCards).where(lte(savedCards.expiresAt, clock.now()));
}
