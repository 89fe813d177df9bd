import type { AnswerOf, ParsedInputOf, SearchFilters } from '@kindling/shared/contract';
import { sql } from 'drizzle-orm';
import type { MemberServices } from '../http/context';
import { countUpTo, findLatest, MAX_TOTAL, PAGE_SIZE, type Selection } from './finding';
import { presentSummaries } from './presenter';
import { meeting, offeredAmong, requirePossible } from './search-filters';
import type { ProfileRow } from './tables';

const WIDER_YEARS = 5;

/** The rest of the country, and then the ages on either side. No ring holds anyone of those within it. */
function ringsAround(ctx: MemberServices, exact: SearchFilters): Selection[] {
  const { countryregion, min_age, max_age } = exact;
  const wholeCountry = { ...exact, countryregion: undefined };
  const widerAges = {
    ...wholeCountry,
    min_age: min_age && min_age - WIDER_YEARS,
    max_age: max_age && max_age + WIDER_YEARS,
  };
  // A plain `not` would lose those who have no region.
  const outside = (inner: SearchFilters) => sql`(${meeting(ctx, inner)}) is not true`;
  return [
    ...(countryregion ? [{ ...wholeCountry, also: outside(exact) }] : []),
    ...((min_age ?? max_age) ? [{ ...widerAges, also: outside(wholeCountry) }] : []),
  ];
}

export async function findSimilar(
  ctx: MemberServices,
  { page, ...given }: ParsedInputOf<'GET /api/similar-members'>['query'],
): Promise<AnswerOf<'GET /api/similar-members'>> {
  const filters = offeredAmong(ctx, given);
  requirePossible(ctx, filters);

  const start = (page - 1) * PAGE_SIZE;
  const end = Math.min(start + PAGE_SIZE, MAX_TOTAL);
  const found: ProfileRow[] = [];
  let total = 0;
  for (const ring of ringsAround(ctx, filters)) {
    const size = await countUpTo(ctx, ring, MAX_TOTAL + 1 - total);
    const [from, to] = [Math.max(start - total, 0), Math.min(end - total, size)];
    if (from < to) found.push(...(await findLatest(ctx, ring, to - from, from)));
    total += size;
  }
  return {
    results: await presentSummaries(ctx, found),
    total: Math.min(total, MAX_TOTAL),
    total_capped: total > MAX_TOTAL,
    page,
    has_more: end < Math.min(total, MAX_TOTAL),
    filters,
  };
}
