import type { AnswerOf, Debit, DebitBatch, ParsedInputOf, TableQuery } from '@kindling/shared/contract';
import { and, count, desc, eq, sum } from 'drizzle-orm';
import { only } from '../base/database';
import type { SiteServices } from '../http/context';
import { profiles } from '../members/tables';
import { holding, offsetOf } from '../office/paging';
import { presentBatch } from './batches';
import { creditorOf, obstacleOf, presentCreditor } from './creditor';
import { debitBatches, debits } from './tables';

export async function summariseDebits(
  ctx: SiteServices,
): Promise<AnswerOf<'GET /api/admin/sites/{site}/debit-summary'>> {
  const { db, site } = ctx;
  const onSite = eq(debits.siteId, site.id);
  const creditor = await creditorOf(ctx);
  const due = only(
    await db
      .select({ count: count(), amount: sum(debits.amount) })
      .from(debits)
      .where(and(onSite, eq(debits.status, 'due'))),
  );
  return {
    creditor: creditor ? presentCreditor(ctx, creditor) : null,
    obstacle: obstacleOf(ctx, creditor),
    limit: site.settings.direct_debit_limit,
    due: { count: due.count, amount: Number(due.amount) },
    blocks: await db.$count(debits, and(onSite, eq(debits.blocking, true))),
  };
}

export async function listDebits(
  { db, site }: SiteServices,
  query: ParsedInputOf<'GET /api/admin/sites/{site}/debits'>['query'],
): Promise<{ rows: Debit[]; total: number }> {
  const { q, status } = query;
  const ofMember = eq(profiles.id, debits.accountId);
  const wanted = and(
    eq(debits.siteId, site.id),
    status && (status === 'blocking' ? eq(debits.blocking, true) : eq(debits.status, status)),
    holding(q, debits.reference, debits.orderId, debits.maskedIban, profiles.name),
  );
  const found = await db
    .select({ debit: debits, member: profiles.name })
    .from(debits)
    .innerJoin(profiles, ofMember)
    .where(wanted)
    .orderBy(desc(debits.id))
    .limit(query.per_page)
    .offset(offsetOf(query));
  const { total } = only(
    await db.select({ total: count() }).from(debits).innerJoin(profiles, ofMember).where(wanted),
  );
  const rows = found.map(({ debit, member }) => ({
    id: debit.id,
    reference: debit.reference,
    signed_at: debit.signedAt.toISOString(),
    member_id: debit.accountId,
    member,
    iban: debit.maskedIban,
    amount: debit.amount,
    status: debit.status,
    collect_on: debit.collectOn,
    batch: debit.batchId,
    return_reason: debit.returnReason,
    blocking: debit.blocking,
  }));
  return { rows, total };
}

export async function listBatches(
  { db, site }: SiteServices,
  query: TableQuery,
): Promise<{ rows: DebitBatch[]; total: number }> {
  const onSite = eq(debitBatches.siteId, site.id);
  const { id, siteId, messageId, createdAt, collectOn, amount } = debitBatches;
  const found = await db
    .select({ id, siteId, messageId, createdAt, collectOn, amount, count: debitBatches.count })
    .from(debitBatches)
    .where(onSite)
    .orderBy(desc(id))
    .limit(query.per_page)
    .offset(offsetOf(query));
  return { rows: found.map(presentBatch), total: await db.$count(debitBatches, onSite) };
}
