import type { FastifyRequest } from 'fastify';
import { HOUR } from '../base/clock';
import type { MemberServices } from '../http/context';
import { enforceLimit, type Limit } from '../http/rate-limit';
import { isOffer } from './offers';

const GUESSES: Limit = { max: 120, window: HOUR };

/** Keeps a member from trying codes until one fits. Every read that judges a code calls it. */
export async function countGuess(ctx: MemberServices, request: FastifyRequest, typed: string): Promise<void> {
  if (!isOffer(typed)) await enforceLimit(ctx, 'typed code', GUESSES, request, String(ctx.member.id));
}
