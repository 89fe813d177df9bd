import type { CaseKind, CaseRow, ParsedInputOf } from '@kindling/shared/contract';
import type { ReportReason } from '@kindling/shared/rules';
import { and, count, desc, eq, inArray, isNotNull, ne, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { unionAll } from 'drizzle-orm/pg-core';
import type { SiteServices } from '../http/context';
import { profiles } from '../members/tables';
import { holding, offsetOf } from '../office/paging';
import { photos } from '../photos/tables';
import { reports } from '../reports/tables';
import { sanctions } from './tables';

/** Someone waits on each of the first four. Nobody waits on a photo that shows already. */
const RANK = { urgent: sql`0`, report: sql`1`, appeal: sql`2`, heldPhoto: sql`3`, shownPhoto: sql`4` };

type Parts = Record<'kind' | 'id' | 'rank' | 'reason' | 'member' | 'status' | 'at', SQLWrapper>;

const columns = ({ kind, id, rank, reason, member, status, at }: Parts) => ({
  kind: sql<CaseKind>`${kind}`.as('case_kind'),
  id: sql`${id}`.mapWith(Number).as('case_id'),
  rank: sql<number>`${rank}`.as('case_rank'),
  reason: sql<ReportReason | null>`${reason}`.as('case_reason'),
  member: sql<number | null>`${member}`.as('case_member'),
  status: sql<string>`${status}`.as('case_status'),
  at: sql`${at}`.mapWith(reports.createdAt).as('case_at'),
});

/** Open cases come most urgent first and then oldest first, and decided ones newest first. */
export async function listCases(
  { db, site }: SiteServices,
  query: ParsedInputOf<'GET /api/admin/sites/{site}/cases'>['query'],
): Promise<{ rows: CaseRow[]; total: number }> {
  const open = query.status === 'open';
  const inState = (status: SQLWrapper): SQL => (open ? eq : ne)(status, sql`'open'`);
  const reported = db
    .select(
      columns({
        kind: reports.source,
        id: reports.id,
        rank: sql`case when ${reports.urgent} then ${RANK.urgent} else ${RANK.report} end`,
        reason: reports.reason,
        member: reports.profileId,
        status: reports.status,
        at: open ? reports.createdAt : reports.decidedAt,
      }),
    )
    .from(reports)
    .where(and(eq(reports.siteId, site.id), inState(reports.status)));
  const appealed = db
    .select(
      columns({
        kind: sql`'appeal'`,
        id: sanctions.id,
        rank: RANK.appeal,
        reason: sanctions.reason,
        member: sanctions.profileId,
        status: sanctions.appeal,
        at: open ? sanctions.appealedAt : sanctions.answeredAt,
      }),
    )
    .from(sanctions)
    .where(and(eq(sanctions.siteId, site.id), isNotNull(sanctions.appeal), inState(sanctions.appeal)));
  const uploaded = db
    .select(
      columns({
        kind: sql`'photo'`,
        id: photos.id,
        rank: sql`case when ${photos.review} = 'waiting' then ${RANK.heldPhoto} else ${RANK.shownPhoto} end`,
        reason: sql`null`,
        member: photos.profileId,
        status: sql`'open'`,
        at: photos.createdAt,
      }),
    )
    .from(photos)
    .innerJoin(profiles, eq(profiles.id, photos.profileId))
    .where(
      and(
        eq(profiles.siteId, site.id),
        inArray(profiles.status, ['active', 'disabled']),
        open ? sql`${photos.review} in ('due', 'waiting')` : sql`false`,
      ),
    );

  const cases = unionAll(reported, appealed, uploaded).as('cases');
  const ofMember = eq(profiles.id, cases.member);
  const wanted = and(query.kind && eq(cases.kind, query.kind), holding(query.q, profiles.name, cases.id));
  const { kind, id, rank, reason, status, at } = cases;
  const found = await db
    .select({ kind, id, rank, reason, status, at, member_id: profiles.id, member: profiles.name })
    .from(cases)
    .leftJoin(profiles, ofMember)
    .where(wanted)
    .orderBy(...(open ? [sql`${rank}`, sql`${at}`] : [desc(at)]), sql`${id}`, sql`${kind}`)
    .limit(query.per_page)
    .offset(offsetOf(query));
  const [all] = await db.select({ total: count() }).from(cases).leftJoin(profiles, ofMember).where(wanted);
  return {
    rows: found.map(({ rank, at, ...row }) => ({ ...row, urgent: rank === 0, at: at.toISOString() })),
    total: all?.total ?? 0,
  };
}
