import { z } from 'zod';
import { INTERESTS, MAX_AGE, MIN_AGE, TRAITS } from '../rules';
import { byId, countryCode, numeric, type Calls } from './call';
import { photo, shownPhoto } from './photos';

export const gender = z.enum(['male', 'female']);
export type Gender = z.infer<typeof gender>;

export const soughtGender = z.enum(['male', 'female', 'everyone']);
export type SoughtGender = z.infer<typeof soughtGender>;

export const likeAutomatic = z
  .boolean()
  .describe("Whether the server gave the like, in a fictional profile's name.");

/** A member as cards, rows and pop-ups show them. A field that the site hides is null or empty. */
export const profileSummary = z.object({
  id: z.number(),
  name: z.string(),
  age: z.number().nullable(),
  gender: gender.nullable(),
  country: z.string().nullable(),
  city: z.string().nullable(),
  main_image: photo.nullable(),
  fictional: z.boolean(),
  premium: z.boolean(),
  unconfirmed: z.boolean(),
  liked: z.boolean().describe('Whether the viewer likes this member.'),
  deleted: z.literal(true).optional().describe('A chat partner who has left. The name then says so.'),
});
export type ProfileSummary = z.infer<typeof profileSummary>;

export const traits = z.object({
  relationship_status: z.enum(TRAITS.relationship_status).nullable(),
  sexuality: z.enum(TRAITS.sexuality).nullable(),
  body_type: z.enum(TRAITS.body_type).nullable(),
  hair_color: z.enum(TRAITS.hair_color).nullable(),
  eye_color: z.enum(TRAITS.eye_color).nullable(),
  tattoos: z.enum(TRAITS.tattoos).nullable(),
});

export const profile = profileSummary.extend({
  region: z.string().nullable().describe("The region's name."),
  about: z.string(),
  interests: z.array(z.enum(INTERESTS)),
  traits: traits.partial().describe('Those that are filled in and that the site shows.'),
  photos: z.array(shownPhoto),
  likes_me: z.boolean(),
  like_automatic: likeAutomatic,
});
export type Profile = z.infer<typeof profile>;

const age = numeric.min(MIN_AGE).max(MAX_AGE);

export const searchFilters = z.object({
  gender: soughtGender.optional(),
  country: countryCode.optional(),
  countryregion: z.string().trim().max(10).optional(),
  min_age: age.optional(),
  max_age: age.optional(),
});
export type SearchFilters = z.infer<typeof searchFilters>;

const pageOfSearch = searchFilters.extend({ page: numeric.min(1).max(1000).default(1) });

const resultPage = z.object({
  results: z.array(profileSummary),
  total: z.number(),
  total_capped: z.boolean().describe('Whether counting stopped at `total`.'),
  page: z.number(),
  has_more: z.boolean().describe('Whether this viewer can ask for a next page.'),
  filters: searchFilters.describe('The filters that were applied.'),
});

export const memberCalls = {
  'GET /api/members': {
    summary: 'Search members, the most recently active first',
    query: pageOfSearch.extend({
      fallback: z
        .literal('preferences')
        .optional()
        .describe("With no filter at all, choose them from the member's own profile."),
    }),
    response: resultPage,
  },
  'GET /api/similar-members': {
    summary: 'Members just outside a search: first in other regions, then up to five years older or younger',
    query: pageOfSearch,
    response: resultPage,
  },
  'GET /api/members/{id}': {
    summary: "A member's profile",
    params: byId,
    response: z.object({
      profile,
      shared_interests: profile.shape.interests,
      note: z.string().nullable().describe("The viewer's private note; null where they cannot keep one."),
    }),
  },
  'GET /api/members/{id}/landing': {
    summary: 'The public profile that a landing page is about',
    params: z.object({ id: z.string() }),
    response: z.object({
      featured: z
        .object({
          profile: profileSummary.extend({ about: profile.shape.about }),
          title: z.string().describe('The name, labelled if it is fictional.'),
        })
        .nullable()
        .describe('Null for anyone who is not available, whatever the reason.'),
    }),
  },
  'PUT /api/members/{id}/note': {
    summary: 'Keep a private note on a profile. An empty text removes it',
    params: byId,
    body: z.object({ text: z.string().trim() }),
  },
  'PUT /api/blocks/{id}': { summary: 'Block a member', params: byId },
  'DELETE /api/blocks/{id}': { summary: 'Lift a block', params: byId },
} satisfies Calls;
