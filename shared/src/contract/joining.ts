import { z } from 'zod';
import { INTERESTS } from '../rules';
import { user } from './accounts';
import type { Calls } from './call';
import { gender, soughtGender } from './members';

const withUser = z.object({ user });

/** The server checks these by its own rules, so that one answer names every wrong field. */
const typed = z.string().default('');

const token = z.string().trim().max(200);

const tracked = z.string().trim().max(255).optional();

const UNCHOSEN = 'A form sends null for a choice that was not made, which is refused.';

const signUpForm = z.object({
  email: typed,
  name: typed,
  password: typed,
  date_of_birth: typed.describe('As `YYYY-MM-DD`.'),
  gender: gender.nullable().default('male').describe(UNCHOSEN),
  looking_for: soughtGender.nullable().default('everyone').describe(UNCHOSEN),
  invite: z.string().optional().describe('Needed, and used up, only where `may_sign_up` is false.'),
  partner_token: token.optional().describe('From the link to `/complete-signup`. It fixes the address.'),
  countryregion: z.string().trim().optional().describe("Left out unless it is in the visitor's country."),
  interests: z.array(z.enum(INTERESTS)).optional(),
  signup_message: z.string().optional().describe('Sent to `signup_recipient`, at the usual cost.'),
  signup_recipient: z.number().int().positive().optional().describe('A profile id.'),
});
export type SignUpForm = z.infer<typeof signUpForm>;

const lead = z.object({
  email: z.string(),
  language: z.string().optional().describe("A language tag for the mail; else the site's language."),
  clickid: tracked,
  ref: tracked,
  sub1: tracked,
  sub2: tracked,
  sub3: tracked,
});
export type Lead = z.infer<typeof lead>;

export const joiningCalls = {
  'POST /api/signup': {
    summary: 'Create an account and log in',
    body: signUpForm,
    response: withUser.extend({
      message_sent: z.boolean().describe('Whether `signup_message` went out. If not, it cost nothing.'),
    }),
  },
  'GET /api/invite': {
    summary: 'Check an invite code without using it',
    query: z.object({ code: typed }),
  },
  'POST /api/partner/signups': {
    summary: "Begin a sign-up with only an address. It needs an affiliate network's key",
    body: lead,
  },
  'GET /api/complete-signup': {
    summary: 'The address of a sign-up that a partner began, by the token of the mailed link',
    query: z.object({ token: token.default('') }),
    response: z.object({ email: z.string() }),
  },
  'POST /api/activate': {
    summary: 'Confirm the e-mail address with the token of the mailed link, and log in',
    body: z.object({ token }),
    response: withUser,
  },
  'POST /api/activation-mails': { summary: 'Send the activation mail again' },
  'PUT /api/activation-address': {
    summary: 'Correct the address of an unconfirmed member, and send the activation mail there',
    body: z.object({ email: typed, password: typed }),
    response: withUser,
  },
} satisfies Calls;
