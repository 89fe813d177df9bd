import { and, desc, eq, lte } from 'drizzle-orm';
import { fromNow, MINUTE, SECOND } from '../base/clock';
import { inTransaction } from '../base/database';
import { Refusal } from '../base/refusal';
import type { Services } from '../base/services';
import { lockMember, type Member } from './member';
import { verifyPassword } from './passwords';
import { wrongPasswords } from './tables';

const MAX_WRONG_PASSWORDS = 5;
/** How long a wrong password counts, and how long the last of them blocks. */
export const LOCKOUT_PERIOD = 15 * MINUTE;

/** In milliseconds; zero if the account is not blocked. */
async function timeBlocked({ db, clock }: Services, id: number): Promise<number> {
  const tries = await db
    .select({ at: wrongPasswords.at })
    .from(wrongPasswords)
    .where(eq(wrongPasswords.accountId, id))
    .orderBy(desc(wrongPasswords.at));
  const [last] = tries;
  if (!last || tries.length < MAX_WRONG_PASSWORDS) return 0;
  return Math.max(0, last.at.getTime() + LOCKOUT_PERIOD - clock.now().getTime());
}

async function countWrongPassword({ db, clock }: Services, id: number): Promise<void> {
  const lapsed = lte(wrongPasswords.at, fromNow(clock, -LOCKOUT_PERIOD));
  await db.delete(wrongPasswords).where(and(eq(wrongPasswords.accountId, id), lapsed));
  await db.insert(wrongPasswords).values({ accountId: id, at: clock.now() });
}

export async function forgetWrongPasswords({ db }: Services, id: number): Promise<void> {
  await db.delete(wrongPasswords).where(eq(wrongPasswords.accountId, id));
}

/**
 * Gives whether the password is right, and refuses while the account is blocked.
 * Call it in a route's `prepare`: a refusal in `handle` would roll the count back.
 */
export async function tryPassword(ctx: Services, { id, account }: Member, typed: string): Promise<boolean> {
  const right = typed !== '' && (await verifyPassword(account.passwordHash, typed));

  // Parallel tries are judged one by one, so none after the fifth wrong one learns how it did.
  const wait = await inTransaction(ctx, async (tx) => {
    await lockMember(tx.db, id);
    if ((await timeBlocked(tx, id)) === 0) {
      if (right) await forgetWrongPasswords(tx, id);
      else if (typed !== '') await countWrongPassword(tx, id);
    }
    return timeBlocked(tx, id);
  });
  if (wait === 0) return right;
  throw new Refusal(429, 'login_blocked', {
    values: { minutes: Math.ceil(wait / MINUTE) },
    retryAfterSeconds: Math.ceil(wait / SECOND),
  });
}

/** Locks the account, and gives whether it still has the password that was tried before this transaction. */
export async function holdsPassword(tx: Services, { id, account }: Member): Promise<boolean> {
  return (await lockMember(tx.db, id)).account.passwordHash === account.passwordHash;
}
