import type { AnswerOf, ParsedInputOf, SearchFilters } from '@kindling/shared/contract';
import { Refusal } from '../base/refusal';
import type { SiteContext } from '../http/context';
import { maySearch } from '../sites/admission';
import { servedCountry } from '../sites/visitor';
import { countUpTo, findLatestCards, MAX_TOTAL, PAGE_SIZE } from './finding';
import { presentSummaries } from './presenter';
import { offeredAmong, requirePossible, soughtBy } from './search-filters';

/** Whom the viewer looks for: in their own country, unless that would leave the page half empty. */
async function preferredFilters(ctx: SiteContext): Promise<SearchFilters> {
  const { member, site, visitor } = ctx;
  const anywhere = offeredAmong(ctx, member ? soughtBy(member.profile) : {});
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
  const skipped = (page - 1) * PAGE_SIZE;
  const found = await findLatestCards(ctx, filters, PAGE_SIZE + 1, skipped);
  const isLastPage = found.length <= PAGE_SIZE && (found.length > 0 || page === 1);
  const total = isLastPage ? skipped + found.length : await countUpTo(ctx, filters, MAX_TOTAL + 1);
  return {
    results: await presentSummaries(ctx, found.slice(0, PAGE_SIZE)),
    total: Math.min(total, MAX_TOTAL),
    total_capped: total > MAX_TOTAL,
    page,
    has_more: ctx.member !== null && found.length > PAGE_SIZE,
    filters,
  };
}
