import type { LedgerFault } from '@kindling/shared/contract';
import type { Db } from '../base/database';
import { CHECKS } from './checks';

/** Of each kind, so that a ledger that is wrong throughout cannot fill the memory. */
const MOST_NAMED = 1000;

/**
 * Checks every balance against its ledger and every order against its credits. Sound books give no faults.
 * Each check is one statement: it sees one moment of a running site, and only faults leave the database.
 */
export async function verifyLedger(db: Db, mostNamed = MOST_NAMED): Promise<LedgerFault[]> {
  const faults: LedgerFault[] = [];
  for (const [kind, check] of Object.entries(CHECKS)) {
    const { rows } = await db.$client.query(
      `select account::float8, message, count(*) over ()::float8 as total
       from (${check}) as found (account, message) order by account, message limit $1`,
      [mostNamed],
    );
    const found = rows as { account: number; message: string; total: number }[];
    faults.push(...found.map(({ account, message }) => ({ kind, account, message })));
    const unnamed = (found[0]?.total ?? 0) - found.length;
    if (unnamed > 0) faults.push({ kind, account: null, message: `And ${unnamed} more of this kind.` });
  }
  return faults;
}
