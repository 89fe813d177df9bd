import type { AnswerOf, ParsedInputOf, SearchFilters } from '@kindling/shared/contract';
import { and, count, sql } from 'drizzle-orm';
import { unionAll } from 'drizzle-orm/pg-core';
import { only } from '../base/database';
import { Refusal } from '../base/refusal';
import type { SiteContext } from '../http/context';
import { maySearch } from '../sites/admission';
import { servedCountry } from '../sites/visitor';
import { summariser } from './presenter';
import { meeting, offeredAmong, requirePossible } from './search-filters';
import { profiles, type ProfileRow } from './tables';
import { listedFor, type Viewer } from './visibility';

const PAGE_SIZE = 20;
/** On a large site an exact count costs far more than the page itself. */
const MAX_TOTAL = 1000;

/** The search indexes, read backwards. With `nulls last` they could not be used. */
const LATEST_FIRST = sql`active_at desc, id desc`;

function selectProfiles(viewer: Viewer, filters: SearchFilters) {
  return viewer.db
    .select()
    .from(profiles)
    .where(and(listedFor(viewer), meeting(viewer, filters)));
}

async function countUpTo(viewer: Viewer, filters: SearchFilters, max: number): Promise<number> {
  const found = selectProfiles(viewer, filters).limit(max).as('found');
  return only(await viewer.db.select({ total: count() }).from(found)).total;
}

/** Gives one row more than a page, if there is a next page. */
function findPage(viewer: Viewer, filters: SearchFilters, page: number): Promise<ProfileRow[]> {
  const skipped = (page - 1) * PAGE_SIZE;
  const latest = (gender: SearchFilters['gender']) =>
    selectProfiles(viewer, { ...filters, gender }).orderBy(LATEST_FIRST);

  if (filters.gender && filters.gender !== 'everyone') {
    return latest(filters.gender)
      .limit(PAGE_SIZE + 1)
      .offset(skipped);
  }
  // The indexes are in order within a gender only, so both are read and then merged.
  const needed = skipped + PAGE_SIZE + 1;
  return unionAll(latest('female').limit(needed), latest('male').limit(needed))
    .orderBy(LATEST_FIRST)
    .limit(PAGE_SIZE + 1)
    .offset(skipped);
}

/** Whom the viewer looks for: in their own country, unless that would leave the page half empty. */
async function preferredFilters(ctx: SiteContext): Promise<SearchFilters> {
  const { member, site, visitor } = ctx;
  const anywhere = offeredAmong(ctx, { gender: member?.profile.lookingFor });
  const country = servedCountry(site, member?.profile.country ?? visitor.country);
  const nearby = offeredAmong(ctx, { ...anywhere, country });
  return (await countUpTo(ctx, nearby, PAGE_SIZE)) === PAGE_SIZE ? nearby : anywhere;
}

export async function searchMembers(
  ctx: SiteContext,
  { page, fallback, ...given }: ParsedInputOf<'GET /api/members'>['query'],
): Promise<AnswerOf<'GET /api/members'>> {
  if (!ctx.member && (page > 1 || !(await maySearch(ctx)))) {
    throw new Refusal(403, 'authentication_required');
  }
  const asked = offeredAmong(ctx, given);
  requirePossible(ctx, asked);

  const filters = fallback && !Object.values(given).some(Boolean) ? await preferredFilters(ctx) : asked;
  const [found, total] = await Promise.all([
    findPage(ctx, filters, page),
    countUpTo(ctx, filters, MAX_TOTAL + 1),
  ]);
  const rows = found.slice(0, PAGE_SIZE).map((profile) => ({ profile }));
  return {
    results: rows.map(await summariser(ctx, rows)),
    total: Math.min(total, MAX_TOTAL),
    total_capped: total > MAX_TOTAL,
    page,
    has_more: ctx.member !== null && found.length > PAGE_SIZE,
    filters,
  };
}
