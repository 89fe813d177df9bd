import { sql } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { fromNow, SECOND } from '../base/clock';
import { only, prepared, type Slots } from '../base/database';
import { Refusal } from '../base/refusal';
import type { Services } from '../base/services';
import { addressOf } from './address';
import { rateLimits } from './tables';

/** Counted per member, or per IP address on a call that needs no login. */
export interface Limit {
  max: number;
  /** In milliseconds. */
  window: number;
}

const addUse = prepared((db, { key, now, resetsAt }: Slots<{ key: string; now: Date; resetsAt: Date }>) => {
  const running = sql`${rateLimits.resetsAt} > ${now}`;
  return db
    .insert(rateLimits)
    .values({ key, count: 1, resetsAt })
    .onConflictDoUpdate({
      target: rateLimits.key,
      set: {
        count: sql`case when ${running} then ${rateLimits.count} + 1 else 1 end`,
        resetsAt: sql`case when ${running} then ${rateLimits.resetsAt} else excluded.resets_at end`,
      },
    })
    .returning({ count: rateLimits.count, resetsAt: rateLimits.resetsAt });
});

/** Counts one more use under this key. A window starts with its first use. */
export async function countUse(
  { db, clock }: Services,
  key: string,
  window: number,
): Promise<{ count: number; resetsAt: Date }> {
  return only(await addUse(db, { key, now: clock.now(), resetsAt: fromNow(clock, window) }));
}

export async function enforceLimit(
  ctx: Services,
  name: string,
  limit: Limit,
  request: FastifyRequest,
  caller?: string,
): Promise<void> {
  const counted = caller ?? addressOf(request);
  if (!counted) return;

  const now = ctx.clock.now();
  const usage = await countUse(ctx, `${name} ${counted}`, limit.window);
  if (usage.count > limit.max) {
    const retryAfterSeconds = Math.ceil((usage.resetsAt.getTime() - now.getTime()) / SECOND);
    throw new Refusal(429, 'too_many_requests', { retryAfterSeconds });
  }
}
