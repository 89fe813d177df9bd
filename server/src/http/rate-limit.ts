import { sql } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { fromNow, SECOND } from '../base/clock';
import { only } from '../base/database';
import { Refusal } from '../base/refusal';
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

export async function enforceLimit(
  ctx: SiteContext,
  request: FastifyRequest,
  name: string,
  limit: Limit,
): Promise<void> {
  const member = limit.per === 'address' ? null : ctx.member;
  if (!member && isLoopback(request.ip)) return;

  const now = ctx.clock.now();
  const resetsAt = fromNow(ctx.clock, limit.window);
  const running = sql`${rateLimits.resetsAt} > ${now.toISOString()}`;
  const usage = only(
    await ctx.db
      .insert(rateLimits)
      .values({ key: `${name} ${member?.id ?? hashToken(request.ip)}`, count: 1, resetsAt })
      .onConflictDoUpdate({
        target: rateLimits.key,
        set: {
          count: sql`case when ${running} then ${rateLimits.count} + 1 else 1 end`,
          resetsAt: sql`case when ${running} then ${rateLimits.resetsAt} else excluded.resets_at end`,
        },
      })
      .returning(),
  );
  if (usage.count > limit.max) {
    const retryAfterSeconds = Math.ceil((usage.resetsAt.getTime() - now.getTime()) / SECOND);
    throw new Refusal(429, 'too_many_requests', { retryAfterSeconds });
  }
}
