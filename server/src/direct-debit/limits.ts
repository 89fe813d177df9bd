import { and, eq, gt, or } from 'drizzle-orm';
import { DAY, fromNow } from '../base/clock';
import type { MemberServices } from '../http/context';
import { totalOf } from './pain-008';
import { debits } from './tables';

const LIMIT_PERIOD = 30 * DAY;

/** Why the member, or the IBAN if it is known by now, may not pay this amount by direct debit. */
export async function barrierTo(
  { db, clock, site, member }: MemberServices,
  amount: number,
  ibanFingerprint?: string,
): Promise<'debit_blocked' | 'debit_limit' | undefined> {
  const payers = [eq(debits.accountId, member.id)];
  if (ibanFingerprint) payers.push(eq(debits.ibanFingerprint, ibanFingerprint));
  const onSite = eq(debits.siteId, site.id);
  if ((await db.$count(debits, and(onSite, or(...payers), eq(debits.blocking, true)))) > 0)
    return 'debit_blocked';

  for (const payer of payers) {
    const recent = await db
      .select({ amount: debits.amount })
      .from(debits)
      .where(and(onSite, payer, gt(debits.signedAt, fromNow(clock, -LIMIT_PERIOD))));
    if (totalOf(recent) + amount > site.settings.direct_debit_limit) return 'debit_limit';
  }
  return undefined;
}
