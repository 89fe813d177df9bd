import { and, eq, inArray, lte, type SQL } from 'drizzle-orm';
import { fromNow } from '../base/clock';
import type { Job } from '../base/jobs';
import type { Services } from '../base/services';
import type { MemberServices } from '../http/context';
import type { PersonalData } from '../http/domain';
import { KEPT_AFTER_DECISION } from '../reports/retention';
import { reports } from '../reports/tables';
import { presentOwnSanction, sanctionsOf } from './presenter';
import { notices, sanctions } from './tables';

const ofReport = eq(reports.id, notices.reportId);

/** An address that is not confirmed may be a stranger's, whose notices must not be handed over. */
function sentBy({ site, member }: MemberServices): SQL | undefined {
  const { status, email } = member.account;
  return and(eq(reports.siteId, site.id), inArray(notices.email, status === 'active' ? [email] : []));
}

async function forgetSenders({ db }: Services, condition: SQL | undefined): Promise<void> {
  const due = db.select({ id: reports.id }).from(notices).innerJoin(reports, ofReport).where(condition);
  await db
    .update(reports)
    .set({ details: '' })
    .where(and(inArray(reports.id, due), inArray(reports.status, ['upheld', 'cleared', 'dismissed'])));
  await db.delete(notices).where(inArray(notices.reportId, due));
}

export const sweepNotices: Job = {
  name: 'sweep-notices',
  schedule: '29 4 * * *',
  retries: 0,
  run: (services) =>
    forgetSenders(services, lte(reports.decidedAt, fromNow(services.clock, -KEPT_AFTER_DECISION))),
};

export const moderationData: PersonalData = {
  tables: [sanctions, notices],
  async export(ctx) {
    const complaints = await ctx.db
      .select({
        name: notices.name,
        location: notices.location,
        details: reports.details,
        at: reports.createdAt,
      })
      .from(notices)
      .innerJoin(reports, ofReport)
      .where(sentBy(ctx));
    const decisions = (await sanctionsOf(ctx, ctx.member.id)).map((row) => ({
      ...presentOwnSanction(row),
      removed: row.removed,
    }));
    return { documents: { decisions, complaints } };
  },
  // The hash of a banned address stays.
  async erase(tx) {
    await tx.db.delete(sanctions).where(eq(sanctions.profileId, tx.member.id));
    await forgetSenders(tx, sentBy(tx));
  },
};
