import type { ListedMailing, Mailing, ParsedInputOf } from '@kindling/shared/contract';
import { and, desc, eq } from 'drizzle-orm';
import { notFound } from '../base/refusal';
import type { SiteServices } from '../http/context';
import { agenda } from '../notifications/tables';
import { holding, offsetOf } from '../office/paging';
import { countAhead } from './audience';
import { entriesOf } from './sending';
import { mailings, type MailingRow } from './tables';

async function presentListed({ db }: SiteServices, row: MailingRow): Promise<ListedMailing> {
  const waiting = row.status === 'sending' ? await db.$count(agenda, entriesOf(row.id)) : 0;
  return {
    ...row,
    created_at: row.createdAt.toISOString(),
    started_at: row.startedAt?.toISOString() ?? null,
    sent: Math.max(0, row.handedOver - waiting),
  };
}

export async function requireMailing({ db, site }: SiteServices, id: number): Promise<MailingRow> {
  const [row] = await db
    .select()
    .from(mailings)
    .where(and(eq(mailings.siteId, site.id), eq(mailings.id, id)));
  if (!row) throw notFound();
  return row;
}

export async function findMailing(ctx: SiteServices, id: number): Promise<Mailing> {
  const row = await requireMailing(ctx, id);
  return {
    ...row,
    ...(await presentListed(ctx, row)),
    recipients: row.handedOver + (row.endedAt ? 0 : await countAhead(ctx, row)),
    ended_at: row.endedAt?.toISOString() ?? null,
  };
}

export async function listMailings(
  ctx: SiteServices,
  query: ParsedInputOf<'GET /api/admin/sites/{site}/mailings'>['query'],
): Promise<{ rows: ListedMailing[]; total: number }> {
  const wanted = and(
    eq(mailings.siteId, ctx.site.id),
    holding(query.q, mailings.subject, mailings.text),
    query.status && eq(mailings.status, query.status),
    query.language && eq(mailings.language, query.language),
  );
  const found = await ctx.db
    .select()
    .from(mailings)
    .where(wanted)
    .orderBy(desc(mailings.id))
    .limit(query.per_page)
    .offset(offsetOf(query));
  const rows = await Promise.all(found.map((row) => presentListed(ctx, row)));
  return { rows, total: await ctx.db.$count(mailings, wanted) };
}
