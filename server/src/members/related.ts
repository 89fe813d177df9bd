import type { ProfileSummary } from '@kindling/shared/contract';
import { ageOn } from '@kindling/shared/rules';
import { ne } from 'drizzle-orm';
import type { MemberServices } from '../http/context';
import { todayOn } from '../sites/site';
import { findLatest } from './finding';
import { interestsAmong } from './fit';
import { ifShown, presentSummaries } from './presenter';
import { profiles, type ProfileRow } from './tables';

const CANDIDATES = 60;
const RELATED = 4;
const YEARS_APART = 7;

/** Goes by what the profile shows, so that its company does not give away a field that the site hides. */
export async function relatedTo(ctx: MemberServices, profile: ProfileRow): Promise<ProfileSummary[]> {
  const age = ageOn(todayOn(ctx), profile.dateOfBirth);
  const alike = {
    gender: ifShown(ctx, 'gender', profile.gender) ?? ctx.member.profile.lookingFor,
    country: ifShown(ctx, 'country', profile.country) ?? undefined,
    ...ifShown(ctx, 'age', { min_age: age - YEARS_APART, max_age: age + YEARS_APART }),
    also: ne(profiles.id, profile.id),
  };
  const inCommon = (other: ProfileRow): number => interestsAmong(ctx, other, profile.interests).length;
  const candidates = await findLatest(ctx, alike, CANDIDATES);
  return presentSummaries(ctx, candidates.sort((a, b) => inCommon(b) - inCommon(a)).slice(0, RELATED));
}
