import type { AnswerOf } from '@kindling/shared/contract';
import { and, count, desc, eq, gt, sql, type SQL } from 'drizzle-orm';
import { accounts, logins } from '../accounts/tables';
import type { Services } from '../base/services';
import type { SiteServices } from '../http/context';
import { profiles } from '../members/tables';
import { notificationSwitches as switches } from '../notifications/tables';
import { pushSubscriptions } from '../push/tables';
import type { MailingRow } from './tables';

const takesMail = sql`${accounts.status} = 'active' and cardinality(${accounts.notificationsDisabled}) = 0`;
const takesPush = sql`exists (
  select from ${pushSubscriptions} join ${logins} on ${logins.id} = ${pushSubscriptions.loginId}
  where ${logins.accountId} = ${accounts.id})`;

/** Switched on by the member, for a channel that reaches them. */
function optedIn(type: MailingRow['type']): SQL {
  return sql`exists (
    select from ${switches} join ${profiles} on ${profiles.id} = ${switches.accountId}
    where ${switches.accountId} = ${accounts.id} and ${switches.type} = ${type} and ${switches.enabled}
      and ${profiles.status} in ('active', 'disabled')
      and case ${switches.channel} when 'email' then ${takesMail} else ${takesPush} end)`;
}

/** The accounts that a mailing has yet to reach. */
export function aheadOf({ siteId, language, type, reachedUpTo }: MailingRow): SQL | undefined {
  return and(
    eq(accounts.siteId, siteId),
    eq(accounts.language, language),
    gt(accounts.id, reachedUpTo),
    optedIn(type),
  );
}

export function countAhead({ db }: Services, mailing: MailingRow): Promise<number> {
  return db.$count(accounts, aheadOf(mailing));
}

export async function audienceOf({
  db,
  site,
}: SiteServices): Promise<AnswerOf<'GET /api/admin/sites/{site}/mailings/audience'>> {
  const counted = (type: MailingRow['type']): SQL<number> =>
    sql`count(*) filter (where ${optedIn(type)})`.mapWith(Number);
  const rows = await db
    .select({ language: accounts.language, news: counted('news'), promotions: counted('promotions') })
    .from(accounts)
    .where(eq(accounts.siteId, site.id))
    .groupBy(accounts.language)
    .orderBy(desc(count()));
  return { audience: rows.filter(({ news, promotions }) => news + promotions > 0) };
}
