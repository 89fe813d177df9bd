import type { FinderAnswers, Fit } from '@kindling/shared/contract';
import { ageOn, MAX_AGE, MIN_AGE, type Interest } from '@kindling/shared/rules';
import type { MemberServices, SiteServices } from '../http/context';
import { findRegion } from '../sites/regions';
import { todayOn } from '../sites/site';
import { ifShown } from './presenter';
import { soughtBy } from './search-filters';
import type { ProfileRow } from './tables';

/** Orientation outweighs all the rest together: without it, a like is unlikely to be returned. */
const POINTS = { orientation: 100, mutualAge: 8, region: 6, interest: 4 };
const COUNTED_INTERESTS = 5;

/** Those of `interests` that this profile shows. */
export function interestsAmong(ctx: SiteServices, profile: ProfileRow, interests: Interest[]): Interest[] {
  return (ifShown(ctx, 'interests', profile.interests) ?? []).filter((own) => interests.includes(own));
}

/** For a profile that meets the answers' filters. A fictional one seeks nobody and lives nowhere. */
export function fitOf(ctx: MemberServices, profile: ProfileRow, answers: FinderAnswers): Fit {
  const me = ctx.member.profile;
  const myAge = ageOn(todayOn(ctx), me.dateOfBirth);
  const { gender, min_age = MIN_AGE, max_age = MAX_AGE } = soughtBy(profile);
  const orientation = !profile.fictional && (gender === 'everyone' || gender === me.gender);
  const seeksMyAge = orientation && min_age <= myAge && myAge <= max_age;
  const isNear = !profile.fictional && profile.region === answers.countryregion;
  const region = isNear ? findRegion(profile.country, profile.region) : undefined;
  return {
    orientation,
    age: ifShown(ctx, 'age', seeksMyAge ? 'mutual' : 'sought'),
    interests: interestsAmong(ctx, profile, answers.interests),
    region: ifShown(ctx, 'region', region?.name ?? null),
  };
}

export function pointsOf({ orientation, age, interests, region }: Fit): number {
  return (
    (orientation ? POINTS.orientation : 0) +
    (age === 'mutual' ? POINTS.mutualAge : 0) +
    (region ? POINTS.region : 0) +
    Math.min(interests.length, COUNTED_INTERESTS) * POINTS.interest
  );
}
