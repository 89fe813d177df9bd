import { DrizzleQueryError } from 'drizzle-orm';

/** The database or the file store does not answer. The same request may well succeed in a moment. */
export class Outage extends Error {
  override readonly name = 'Outage';
}

const NETWORK_CODES = /^E(CONN(REFUSED|RESET|ABORTED)|PIPE|TIMEDOUT|(HOST|NET)UNREACH|NOTFOUND|AI_AGAIN)$/;
/** PostgreSQL is stopping, has crashed, is starting, ended an idle session, or has no connection to spare. */
const POSTGRES_CODES = /^(57P0[1235]|25P03|53300|0800\d)$/;
/** The driver gives its own errors no code. */
const DRIVER_MESSAGES =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error)/;

/** Whether an error is an `Outage`, or the database driver's word for one. */
export function isOutage(error: unknown): boolean {
  if (error instanceof Outage) return true;
  if (error instanceof DrizzleQueryError) return isOutage(error.cause);
  const { code = '', message = '', syscall } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  // A stopped PostgreSQL removes its socket file.
  return (
    syscall === 'connect' ||
    NETWORK_CODES.test(code) ||
    POSTGRES_CODES.test(code) ||
    DRIVER_MESSAGES.test(message)
  );
}
