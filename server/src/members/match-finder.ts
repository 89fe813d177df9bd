import type { AnswerOf, FinderAnswers, ParsedInputOf, Suggestion } from '@kindling/shared/contract';
import { and, inArray, not, notInArray, type SQL } from 'drizzle-orm';
import type { MemberServices } from '../http/context';
import { findRegion } from '../sites/regions';
import { servedCountry } from '../sites/visitor';
import { countUpTo, findLatest, PAGE_SIZE } from './finding';
import { fitOf, pointsOf } from './fit';
import { presentSummaries, summariser } from './presenter';
import { relationTo } from './relations';
import { offeredAmong, requirePossible, soughtBy } from './search-filters';
import { profiles } from './tables';

/** No index can order by fit, so only this many of the most recently active are ranked. */
const CANDIDATES = 300;
const NEWCOMER_SUGGESTIONS = 10;

/** Leaves out those whom the member likes already. */
async function bestFitting(
  ctx: MemberServices,
  answers: FinderAnswers,
  limit: number,
  condition?: SQL,
): Promise<Suggestion[]> {
  const selection = { ...answers, also: and(not(relationTo(ctx.member.id).isLiked), condition) };
  const pools = await Promise.all([
    findLatest(ctx, { ...selection, countryregion: undefined }, CANDIDATES),
    answers.countryregion ? findLatest(ctx, selection, CANDIDATES) : [],
  ]);
  const candidates = new Map(pools.flat().map((profile) => [profile.id, profile]));
  const best = [...candidates.values()]
    .map((profile) => ({ profile, fit: fitOf(ctx, profile, answers) }))
    .sort((a, b) => pointsOf(b.fit) - pointsOf(a.fit))
    .slice(0, limit);
  const summarise = await summariser(ctx, best);
  return best.map((row) => ({ profile: summarise(row), fit: row.fit }));
}

export function ownAnswers({ site, member: { profile } }: MemberServices): FinderAnswers {
  const country = servedCountry(site, profile.country);
  const region = country === profile.country ? findRegion(country, profile.region) : undefined;
  return { ...soughtBy(profile), country, countryregion: region?.code, interests: profile.interests };
}

export function findMatches(
  ctx: MemberServices,
  { interests = [], ...given }: ParsedInputOf<'GET /api/match-finder'>['query'],
): Promise<Suggestion[]> {
  const filters = offeredAmong(ctx, given);
  requirePossible(ctx, filters);
  const gender = filters.gender ?? ctx.member.profile.lookingFor;
  return bestFitting(ctx, { ...filters, gender, interests }, PAGE_SIZE);
}

export async function suggestToNewcomer(
  ctx: MemberServices,
  liked: number[] = [],
): Promise<AnswerOf<'GET /api/signup-matches'>> {
  const ids = liked.slice(0, PAGE_SIZE);
  const picked = await findLatest(ctx, { also: inArray(profiles.id, ids) }, PAGE_SIZE);
  picked.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));

  const nearby = ownAnswers(ctx);
  const inCountry = await countUpTo(ctx, { ...nearby, countryregion: undefined }, NEWCOMER_SUGGESTIONS);
  const answers =
    inCountry < NEWCOMER_SUGGESTIONS ? { ...nearby, country: undefined, countryregion: undefined } : nearby;
  return {
    picked: await presentSummaries(ctx, picked),
    results: await bestFitting(ctx, answers, NEWCOMER_SUGGESTIONS, notInArray(profiles.id, ids)),
  };
}
