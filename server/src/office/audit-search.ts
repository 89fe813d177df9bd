import type { AuditEntry, ParsedInputOf } from '@kindling/shared/contract';
import { and, desc, eq, gte, inArray, like, lt, notLike, or, type SQL } from 'drizzle-orm';
import { DAY } from '../base/clock';
import { during } from '../books/days';
import { siteOf } from '../sites/site';
import { sites } from '../sites/tables';
import type { StaffContext } from './access';
import { holding, offsetOf } from './paging';
import { auditLog } from './tables';

type AuditQuery = ParsedInputOf<'GET /api/admin/audit-log'>['query'];

async function withinDays(
  { db }: StaffContext,
  { from, to, calendar }: AuditQuery,
): Promise<SQL | undefined> {
  const [site] = calendar ? await db.select().from(sites).where(eq(sites.id, calendar)) : [];
  if (site) return during(siteOf(site), auditLog.createdAt, { from, to });
  return and(
    from ? gte(auditLog.createdAt, new Date(from)) : undefined,
    to ? lt(auditLog.createdAt, new Date(Date.parse(to) + DAY)) : undefined,
  );
}

/** Newest first. An owner of some sites sees what was done on those, and what they did themselves. */
export async function searchAuditLog(
  ctx: StaffContext,
  query: AuditQuery,
): Promise<{ rows: AuditEntry[]; total: number }> {
  const { db, actor } = ctx;
  const { q, subject, kind } = query;
  const own = actor.id === null ? undefined : eq(auditLog.staffId, actor.id);
  const wanted = and(
    actor.siteIds ? or(inArray(auditLog.siteId, actor.siteIds), own) : undefined,
    holding(q, auditLog.actor, auditLog.action, auditLog.details, auditLog.call, auditLog.subject),
    subject ? eq(auditLog.subject, subject) : undefined,
    kind && (kind === 'looks' ? like : notLike)(auditLog.call, 'GET %'),
    await withinDays(ctx, query),
  );
  const found = await db
    .select({ entry: auditLog, site: sites.domain })
    .from(auditLog)
    .leftJoin(sites, eq(sites.id, auditLog.siteId))
    .where(wanted)
    .orderBy(desc(auditLog.createdAt), desc(auditLog.id))
    .limit(query.per_page)
    .offset(offsetOf(query));
  const rows = found.map(({ entry, site }) => ({
    ...entry,
    site,
    site_id: entry.siteId,
    at: entry.createdAt.toISOString(),
  }));
  return { rows, total: await db.$count(auditLog, wanted) };
}
