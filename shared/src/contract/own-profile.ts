import { z } from 'zod';
import { INTERESTS, MAX_AGE, MIN_AGE } from '../rules';
import { user } from './accounts';
import { countryCode, type Calls } from './call';
import { gender, soughtGender, traits } from './members';

const location = z.object({
  country: countryCode,
  region: z.string().max(10).nullable().describe("A region's code. A town brings its own."),
  city: z.string().max(200).nullable().describe('A town of `GET /api/towns`, in any spelling that finds it.'),
});
export type Location = z.infer<typeof location>;

const soughtAge = z
  .number()
  .int()
  .min(MIN_AGE)
  .max(MAX_AGE)
  .nullable()
  .describe('Null leaves this end open.');

/** All that a member can edit, whatever the site shows of it. */
export const ownProfile = traits.extend({
  name: z.string(),
  date_of_birth: z.string().describe('As `YYYY-MM-DD`.'),
  gender,
  looking_for: soughtGender,
  min_age: soughtAge,
  max_age: soughtAge,
  location,
  about: z.string(),
  interests: z.array(z.enum(INTERESTS)),
  sensitive_consent: z
    .boolean()
    .describe('Sexuality and sexual interests need it; withdrawing it erases them.'),
});
export type OwnProfile = z.infer<typeof ownProfile>;
export type ProfileChanges = Partial<OwnProfile>;

export const ownProfileCalls = {
  'GET /api/profile': { summary: "The member's own profile", response: z.object({ profile: ownProfile }) },
  'PATCH /api/profile': {
    summary: 'Change the given fields of the own profile, all or none',
    body: ownProfile.partial(),
    response: z.object({ profile: ownProfile, user }),
  },
} satisfies Calls;
