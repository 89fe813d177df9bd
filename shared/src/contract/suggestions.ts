import { z } from 'zod';
import { INTERESTS } from '../rules';
import { byId, numeric, type Calls } from './call';
import { profileSummary, searchFilters } from './members';

const interests = z.array(z.enum(INTERESTS));

const commaSeparated = z.string().transform((list) => list.split(',').map((item) => item.trim()));

export const finderAnswers = searchFilters.extend({ interests });
export type FinderAnswers = z.infer<typeof finderAnswers>;

/** Why a member is suggested. What the site hides from profiles is never a reason. */
export const fit = z.object({
  orientation: z.boolean().describe("Whether they look for the viewer's gender."),
  age: z.enum(['sought', 'mutual']).nullable().describe('Mutual if the viewer is of an age that they seek.'),
  interests,
  region: z.string().nullable().describe('The name of the region, if it is the one that was asked for.'),
});
export type Fit = z.infer<typeof fit>;

export const suggestion = z.object({ profile: profileSummary, fit });
export type Suggestion = z.infer<typeof suggestion>;

export const suggestionCalls = {
  'GET /api/members/{id}/related': {
    summary: 'A few members who resemble this one',
    params: byId,
    response: z.object({ results: z.array(profileSummary) }),
  },
  'GET /api/match-finder/answers': {
    summary: "The answers that follow from the member's own profile",
    response: z.object({ answers: finderAnswers }),
  },
  'GET /api/match-finder': {
    summary: 'The members who fit the answers best. Region and interests rank, the rest filters',
    query: searchFilters.extend({ interests: commaSeparated.pipe(interests).optional() }),
    response: z.object({ results: z.array(suggestion) }),
  },
  'GET /api/signup-matches': {
    summary: 'Members for a newcomer to like. It likes nobody',
    query: z.object({
      liked: commaSeparated
        .transform((ids) => ids.flatMap((id) => numeric.positive().safeParse(id).data ?? []))
        .optional()
        .describe('The ids of profiles liked on a lander, such as `1,2`. Unusable ones are left out.'),
    }),
    response: z.object({ picked: z.array(profileSummary), results: z.array(suggestion) }),
  },
} satisfies Calls;
