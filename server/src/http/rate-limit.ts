import { sql } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { fromNow, SECOND } from '../base/clock';
import { only } from '../base/database';
import { Refusal } from '../base/refusal';
import type { Services } from '../base/services';
import { hashToken } from '../base/tokens';
import type { SiteContext } from './context';
import { rateLimits } from './tables';

/** Counted per member, or per IP address for someone who is logged out or where `per` says so. */
export interface Limit {
  max: number;
  /** In milliseconds. */
  window: number;
  per?: 'address';
}

function isLoopback(address: string): boolean {
  return /^(::1$|(::ffff:)?127\.)/.test(address);
}

/** Counts one more use under this key. A window starts with its first use. */
export async function countUse(
  { db, clock }: Services,
  key: string,
  window: number,
): Promise<{ count: number; resetsAt: Date }> {
  const running = sql`${rateLimits.resetsAt} > ${clock.now().toISOString()}`;
  return only(
    await db
      .insert(rateLimits)
      .values({ key, count: 1, resetsAt: fromNow(clock, window) })
      .onConflictDoUpdate({
        target: rateLimits.key,
        set: {
          count: sql`case when ${running} then ${rateLimits.count} + 1 else 1 end`,
          resetsAt: sql`case when ${running} then ${rateLimits.resetsAt} else excluded.resets_at end`,
        },
      })
      .returning(),
  );
}

export async function enforceLimit(
  ctx: SiteContext,
  request: FastifyRequest,
  name: string,
  limit: Limit,
): Promise<void> {
  const member = limit.per === 'address' ? null : ctx.member;
  if (!member && isLoopback(request.ip)) return;

  const now = ctx.clock.now();
  const usage = await countUse(ctx, `${name} ${member?.id ?? hashToken(request.ip)}`, limit.window);
  if (usage.count > limit.max) {
    const retryAfterSeconds = Math.ceil((usage.resetsAt.getTime() - now.getTime()) / SECOND);
    throw new Refusal(429, 'too_many_requests', { retryAfterSeconds });
  }
}
