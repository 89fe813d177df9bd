import type { ParsedInputOf, PostbackEntry } from '@kindling/shared/contract';
import { and, count, desc, eq, inArray, sql } from 'drizzle-orm';
import { only } from '../base/database';
import { notFound, StaffRefusal } from '../base/refusal';
import type { SiteServices } from '../http/context';
import { holding, offsetOf } from '../office/paging';
import { networks } from '../tracking/tables';
import { retriable, sendPostbacks } from './delivery';
import { postbacks, type PostbackRow } from './tables';

type LogQuery = ParsedInputOf<'GET /api/admin/sites/{site}/postbacks'>['query'];

export function presentPostback(row: PostbackRow, network: string, mayRetry: boolean): PostbackEntry {
  const { id, event, test, amount, currency, status, attempts, url, outcome } = row;
  return {
    ...{ id, network, event, test, amount, currency, status, attempts, url, outcome },
    at: row.createdAt.toISOString(),
    clickid: row.values?.clickid ?? null,
    next_attempt_at: status === 'retrying' ? (row.dueAt?.toISOString() ?? null) : null,
    may_retry: mayRetry,
  };
}

export async function readLog(
  { db, site }: SiteServices,
  query: LogQuery,
): Promise<{ rows: PostbackEntry[]; total: number }> {
  const ofNetwork = eq(networks.id, postbacks.networkId);
  const wanted = and(
    eq(networks.siteId, site.id),
    query.code ? eq(networks.code, query.code) : undefined,
    query.event && eq(postbacks.event, query.event),
    query.status && eq(postbacks.status, query.status),
    holding(query.q, sql`(${postbacks.values} ->> 'clickid')`, postbacks.url, postbacks.outcome),
  );
  const found = await db
    .select({ row: postbacks, network: networks.name, mayRetry: sql<boolean>`${retriable}` })
    .from(postbacks)
    .innerJoin(networks, ofNetwork)
    .where(wanted)
    .orderBy(desc(postbacks.createdAt), desc(postbacks.id))
    .limit(query.per_page)
    .offset(offsetOf(query));
  const { total } = only(
    await db.select({ total: count() }).from(postbacks).innerJoin(networks, ofNetwork).where(wanted),
  );
  return { rows: found.map(({ row, network, mayRetry }) => presentPostback(row, network, mayRetry)), total };
}

export async function retryPostback({ db, site, clock, jobs }: SiteServices, id: number): Promise<void> {
  const ownNetworks = db.select({ id: networks.id }).from(networks).where(eq(networks.siteId, site.id));
  const meant = and(eq(postbacks.id, id), inArray(postbacks.networkId, ownNetworks));
  if ((await db.$count(postbacks, meant)) === 0) throw notFound();
  const queued = await db
    .update(postbacks)
    .set({ status: 'sending', dueAt: clock.now() })
    .where(and(meant, retriable))
    .returning({ id: postbacks.id });
  if (queued.length === 0) {
    const message = 'This postback has arrived, is under way, was a test, or is about an erased member.';
    throw new StaffRefusal(409, 'not_retriable', message);
  }
  await jobs.enqueue(db, sendPostbacks, {});
}
