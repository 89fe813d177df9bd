import type { AuditEntry, ParsedInputOf } from '@kindling/shared/contract';
import { and, desc, eq, gte, inArray, like, lt, notLike, or } from 'drizzle-orm';
import { DAY } from '../base/clock';
import { sites } from '../sites/tables';
import type { StaffContext } from './access';
import { holding, offsetOf } from './paging';
import { auditLog } from './tables';

/** Newest first. An owner of some sites sees what was done on those, and what they did themselves. */
export async function searchAuditLog(
  { db, actor }: StaffContext,
  query: ParsedInputOf<'GET /api/admin/audit-log'>['query'],
): Promise<{ rows: AuditEntry[]; total: number }> {
  const { q, subject, kind, from, to } = query;
  const own = actor.id === null ? undefined : eq(auditLog.staffId, actor.id);
  const wanted = and(
    actor.siteIds ? or(inArray(auditLog.siteId, actor.siteIds), own) : undefined,
    holding(q, auditLog.actor, auditLog.action, auditLog.details, auditLog.call, auditLog.subject),
    subject ? eq(auditLog.subject, subject) : undefined,
    kind && (kind === 'looks' ? like : notLike)(auditLog.call, 'GET %'),
    from ? gte(auditLog.createdAt, new Date(from)) : undefined,
    to ? lt(auditLog.createdAt, new Date(Date.parse(to) + DAY)) : undefined,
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
