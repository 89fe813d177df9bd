import type { OwnSanction, ParsedInputOf, SanctionRow } from '@kindling/shared/contract';
import { and, count, desc, eq } from 'drizzle-orm';
import type { SiteServices } from '../http/context';
import { profiles } from '../members/tables';
import { holding, offsetOf } from '../office/paging';
import { sanctions, type StoredSanction } from './tables';

function present(row: StoredSanction): Omit<OwnSanction, 'appeal_text' | 'answer'> {
  const { id, kind, reason, note, appeal } = row;
  return {
    id,
    kind,
    reason,
    note,
    appeal,
    removed: [...new Set(row.removed.map((content) => content.kind))],
    at: row.createdAt.toISOString(),
    ends_at: row.endsAt?.toISOString() ?? null,
    lifted_at: row.liftedAt?.toISOString() ?? null,
  };
}

/** It names neither who decided nor who reported. */
export function presentOwnSanction(row: StoredSanction): OwnSanction {
  return { ...present(row), appeal_text: row.appealText, answer: row.answer };
}

export function presentSanction(row: StoredSanction, member: string): SanctionRow {
  return { ...present(row), member, member_id: row.profileId, by: row.decidedBy };
}

/** Newest first. */
export function sanctionsOf({ db }: SiteServices, member: number): Promise<StoredSanction[]> {
  return db.select().from(sanctions).where(eq(sanctions.profileId, member)).orderBy(desc(sanctions.id));
}

export async function listSanctions(
  { db, site }: SiteServices,
  query: ParsedInputOf<'GET /api/admin/sites/{site}/sanctions'>['query'],
): Promise<{ rows: SanctionRow[]; total: number }> {
  const ofMember = eq(profiles.id, sanctions.profileId);
  const wanted = and(
    eq(sanctions.siteId, site.id),
    query.member ? eq(sanctions.profileId, query.member) : undefined,
    query.kind && eq(sanctions.kind, query.kind),
    holding(query.q, profiles.name, sanctions.note, sanctions.decidedBy),
  );
  const found = await db
    .select({ row: sanctions, member: profiles.name })
    .from(sanctions)
    .innerJoin(profiles, ofMember)
    .where(wanted)
    .orderBy(desc(sanctions.createdAt), desc(sanctions.id))
    .limit(query.per_page)
    .offset(offsetOf(query));
  const [all] = await db
    .select({ total: count() })
    .from(sanctions)
    .innerJoin(profiles, ofMember)
    .where(wanted);
  return { rows: found.map(({ row, member }) => presentSanction(row, member)), total: all?.total ?? 0 };
}
