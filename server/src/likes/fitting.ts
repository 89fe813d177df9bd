import { and, inArray, type SQL } from 'drizzle-orm';
import type { MemberServices } from '../http/context';
import { meeting } from '../members/search-filters';
import { profiles } from '../members/tables';

/** The profiles of the gender and age that the member looks for, who look for the member's gender. */
export function fitting(ctx: MemberServices): SQL | undefined {
  const { gender, lookingFor, soughtMinAge, soughtMaxAge } = ctx.member.profile;
  return and(
    meeting(ctx, {
      gender: lookingFor,
      min_age: soughtMinAge ?? undefined,
      max_age: soughtMaxAge ?? undefined,
    }),
    inArray(profiles.lookingFor, [gender, 'everyone']),
  );
}
