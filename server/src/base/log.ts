import { DrizzleQueryError } from 'drizzle-orm';
import type { FastifyBaseLogger } from 'fastify';
import { pino, stdTimeFunctions, type DestinationStream } from 'pino';

export type Log = FastifyBaseLogger;

const MAIL_ADDRESS = /[^\s<>"'/@]{1,64}@[^\s<>"'/@]+/g;
/** PostgreSQL quotes a value that it cannot read, and Fastify the address that was answered twice. */
const QUOTING_CODES = /^(22\w{3}|FST_ERR_REP_ALREADY_SENT)$/;

/** JSON.parse quotes its input too. */
function withoutPersonalData(error: Error & { code?: unknown }): string {
  const quotesInput = error instanceof SyntaxError || QUOTING_CODES.test(String(error.code));
  const message = quotesInput ? error.message.replace(/".*"/s, '"…"') : error.message;
  return message.replace(MAIL_ADDRESS, '<address>');
}

function describeError(error: unknown): object {
  // Drizzle's own message lists the bound values, which may be members' data.
  if (error instanceof DrizzleQueryError) return { ...describeError(error.cause), query: error.query };
  if (!(error instanceof Error)) return { message: String(error).replace(MAIL_ADDRESS, '<address>') };
  const message = withoutPersonalData(error);
  return { type: error.name, message, stack: error.stack?.replace(error.message, () => message) };
}

/** One line of JSON for each entry, on the standard output. */
export function createLog(level: string, destination?: DestinationStream): Log {
  return pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    destination,
  );
}
