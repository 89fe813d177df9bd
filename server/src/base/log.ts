import { DrizzleQueryError } from 'drizzle-orm';
import type { FastifyBaseLogger } from 'fastify';
import { pino } from 'pino';

export type Log = FastifyBaseLogger;

function describeError(error: unknown): object {
  // Drizzle's own message lists the bound values, which may be members' data.
  if (error instanceof DrizzleQueryError) return { ...describeError(error.cause), query: error.query };
  if (error instanceof Error) return { type: error.name, message: error.message, stack: error.stack };
  return { message: String(error) };
}

export function createLog(level: string): Log {
  return pino({ level, serializers: { err: describeError } });
}
