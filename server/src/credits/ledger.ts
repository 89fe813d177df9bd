import { and, eq, gte, sql } from 'drizzle-orm';
import { accounts } from '../accounts/tables';
import { inTransaction, prepared, type Slots } from '../base/database';
import { announce } from '../base/events';
import { Refusal } from '../base/refusal';
import type { Services } from '../base/services';
import { ledger, type LedgerReason } from './tables';

export interface Cause {
  reason: LedgerReason;
  id: number | string;
}

const changeBalance = prepared((db, { id, amount }: Slots<{ id: number; amount: number }>) => {
  const balance = sql`${accounts.credits} + ${amount}`;
  return db
    .update(accounts)
    .set({ credits: balance })
    .where(and(eq(accounts.id, id), gte(balance, 0)))
    .returning({ credits: accounts.credits });
});

const insertEntry = prepared((db, entry: Slots<typeof ledger.$inferInsert>) =>
  db.insert(ledger).values(entry),
);

/** The only way that a balance changes. Gives the new balance. */
async function book(ctx: Services, accountId: number, amount: number, cause: Cause): Promise<number> {
  return inTransaction(ctx, async (tx) => {
    const [account] = await changeBalance(tx.db, { id: accountId, amount });
    if (!account) throw new Refusal(402, 'not_enough_credits', { values: { cost: -amount } });

    await insertEntry(tx.db, {
      accountId,
      amount,
      reason: cause.reason,
      causeId: String(cause.id),
      createdAt: tx.clock.now(),
    });
    await announce(tx, accountId, { type: 'account' });
    return account.credits;
  });
}

export function grantCredits(
  ctx: Services,
  accountId: number,
  credits: number,
  cause: Cause,
): Promise<number> {
  return book(ctx, accountId, credits, cause);
}

/** Refuses, and so undoes its cause, if the balance is too low. */
export function spendCredits(
  ctx: Services,
  accountId: number,
  credits: number,
  cause: Cause,
): Promise<number> {
  return book(ctx, accountId, -credits, cause);
}
