import { z } from 'zod';
import { LANGUAGES } from '../rules';
import type { Calls } from './call';
import { profile, profileSummary } from './members';

const colour = z.string().regex(/^#[0-9a-f]{6}$/i);

export const templateName = z.string().regex(/^[a-z][a-z0-9]{0,39}$/);

/** What a marketer makes of a template. Whatever is left out is the template's own. */
export const landerContent = z.object({
  texts: z
    .partialRecord(z.enum(LANGUAGES), z.record(z.string(), z.string()))
    .default({})
    .describe("By language, then by the template's field."),
  pictures: z.array(z.string()).default([]).describe('File names, under `cdn_prefix`.'),
  video: z.string().nullable().default(null),
  colors: z.object({ background: colour.optional(), accent: colour.optional() }).default({}),
  target: z.string().default('signup').describe('`signup`, or a path on the same site.'),
});
export type LanderContent = z.output<typeof landerContent>;

/** A lander as one visitor gets it. */
export const shownLander = landerContent.extend({
  id: z.number().nullable().describe("Null for a template's default content."),
  template: templateName,
  texts: z.record(z.string(), z.string()).describe("In the visitor's language."),
});
export type ShownLander = z.output<typeof shownLander>;

/** What a visit is counted under. */
const placement = z.object({
  lander: z.string().describe('The path of the lander at this address.'),
  variant: z.string().describe('That of the one that a split test shows there, or empty.'),
  test: z.number().nullable().describe('The test, while it runs.'),
});
export type Placement = z.infer<typeof placement>;

export const publicProfile = profileSummary.extend({ about: profile.shape.about });
export type PublicProfile = z.infer<typeof publicProfile>;

export const landerCalls = {
  'GET /api/landers/{template}': {
    summary: "The lander of a slug, or else the template's default, with public profiles to show on it",
    params: z.object({ template: templateName }),
    query: z.object({
      slug: z.string().optional(),
      draft: z.string().optional().describe("From a draft's link."),
    }),
    response: z.object({
      lander: shownLander,
      profiles: z.array(publicProfile),
      placement: placement.optional(),
    }),
  },
} satisfies Calls;
