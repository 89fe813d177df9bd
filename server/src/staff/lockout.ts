import { eq } from 'drizzle-orm';
import { fromNow, MINUTE } from '../base/clock';
import { StaffRefusal } from '../base/refusal';
import type { Services } from '../base/services';
import { hashToken } from '../base/tokens';
import { countUse } from '../http/rate-limit';
import { rateLimits } from '../http/tables';

const MAX_TRIES = 5;
const PERIOD = 15 * MINUTE;

/** By address and not by account, so that a block does not tell who is on the staff. */
function keyOf(email: string): string {
  return `staff login ${hashToken(email)}`;
}

/**
 * Counts a try before it is judged, so parallel ones get no more than five either.
 * Call it in a route's `prepare`: a refusal in `handle` would roll the count back.
 */
export async function countTry(ctx: Services, email: string): Promise<void> {
  const { db, clock } = ctx;
  const { count, resetsAt } = await countUse(ctx, keyOf(email), PERIOD);
  if (count === MAX_TRIES) {
    await db
      .update(rateLimits)
      .set({ resetsAt: fromNow(clock, PERIOD) })
      .where(eq(rateLimits.key, keyOf(email)));
  }
  if (count <= MAX_TRIES) return;
  const minutes = Math.ceil((resetsAt.getTime() - clock.now().getTime()) / MINUTE);
  const wait = minutes === 1 ? 'a minute' : `${minutes} minutes`;
  throw new StaffRefusal(
    429,
    'login_blocked',
    `Too many wrong tries. Wait ${wait}, or ask an owner to reset your account.`,
  );
}

export async function forgetTries({ db }: Services, email: string): Promise<void> {
  await db.delete(rateLimits).where(eq(rateLimits.key, keyOf(email)));
}
