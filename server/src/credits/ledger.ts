import { and, eq, gte, sql } from 'drizzle-orm';
import { accounts } from '../accounts/tables';
import { inTransaction, prepared, together, type Slots } from '../base/database';
import { announce } from '../base/events';
import { Refusal } from '../base/refusal';
import type { Services } from '../base/services';
import { ledger, type LedgerReason } from './tables';

export interface Cause {
  reason: LedgerReason;
  id: number | string;
}

type Entry = Omit<typeof ledger.$inferSelect, 'id'>;

/** Changes the balance and writes the entry, or does neither and gives no row. */
const enter = prepared((db, { accountId, amount, reason, causeId, createdAt }: Slots<Entry>) => {
  const balance = sql`${accounts.credits} + ${amount}`;
  const changed = db.$with('changed').as(
    db
      .update(accounts)
      .set({ credits: balance })
      .where(and(eq(accounts.id, accountId), gte(balance, 0)))
      .returning({ id: accounts.id, credits: accounts.credits }),
  );
  const entered = db.$with('entered', {}).as(sql`
    insert into ${ledger} (account_id, amount, reason, cause_id, created_at)
    select id, ${amount}, ${reason}, ${causeId}, ${createdAt} from ${changed}`);
  return db.with(changed, entered).select({ credits: changed.credits }).from(changed);
});

/** The only way that a balance changes. Gives the new balance. */
async function book(ctx: Services, accountId: number, amount: number, cause: Cause): Promise<number> {
  return inTransaction(ctx, async (tx) => {
    const entry = {
      accountId,
      amount,
      reason: cause.reason,
      causeId: String(cause.id),
      createdAt: tx.clock.now(),
    };
    const [[account]] = await together(enter(tx.db, entry), announce(tx, accountId, { type: 'account' }));
    if (!account) throw new Refusal(402, 'not_enough_credits', { values: { cost: -amount } });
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
