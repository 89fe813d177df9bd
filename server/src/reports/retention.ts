import { and, eq, exists, isNotNull, lte, ne, or, type SQL } from 'drizzle-orm';
import { DAY, fromNow } from '../base/clock';
import type { Job } from '../base/jobs';
import type { Services } from '../base/services';
import type { PersonalData } from '../http/domain';
import { profiles } from '../members/tables';
import { evidenceFolder } from './evidence';
import { reports } from './tables';

/** Long enough for an appeal. */
export const KEPT_AFTER_DECISION = 183 * DAY;

/** An open report always keeps its evidence. */
async function discardEvidence({ db, storage }: Services, condition: SQL | undefined): Promise<void> {
  const due = await db
    .select({ id: reports.id, siteId: reports.siteId })
    .from(reports)
    .where(and(ne(reports.status, 'open'), isNotNull(reports.evidence), condition));
  for (const { id, siteId } of due) {
    await storage.remove(evidenceFolder(siteId, id));
    await db.update(reports).set({ evidence: null, details: '' }).where(eq(reports.id, id));
  }
}

export const sweepEvidence: Job = {
  name: 'sweep-evidence',
  retries: 0,
  schedule: '17 * * * *',
  run(services) {
    const party = or(eq(profiles.id, reports.profileId), eq(profiles.id, reports.reporterId));
    const erasedParty = services.db
      .select({ id: profiles.id })
      .from(profiles)
      .where(and(party, eq(profiles.status, 'erased')));
    const expired = lte(reports.decidedAt, fromNow(services.clock, -KEPT_AFTER_DECISION));
    return discardEvidence(services, or(expired, exists(erasedParty)));
  },
};

export const reportData: PersonalData = {
  tables: [reports],
  // Reports about the member are left out: they would give the reporter away.
  async export({ db, member }) {
    const made = await db
      .select({
        profile: reports.profileId,
        item: reports.itemKind,
        reason: reports.reason,
        details: reports.details,
        status: reports.status,
        created_at: reports.createdAt,
      })
      .from(reports)
      .where(eq(reports.reporterId, member.id))
      .orderBy(reports.id);
    return { documents: { reports: made } };
  },
  erase: (tx) =>
    discardEvidence(tx, or(eq(reports.profileId, tx.member.id), eq(reports.reporterId, tx.member.id))),
};
