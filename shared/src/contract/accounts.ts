import { z } from 'zod';
import { LANGUAGES, FICTIONAL_ICONS } from '../rules';
import { timestamp, type Calls } from './call';
import { gender, soughtGender } from './members';
import { photo } from './photos';

export const mailStopReason = z.enum(['spam_complaint', 'bounce', 'unsubscribed']);
export type MailStopReason = z.infer<typeof mailStopReason>;

/** The logged-in member, as only they see themselves. */
export const user = z.object({
  email: z.string(),
  status: z.enum(['not_confirmed', 'active']),
  credits: z.number(),
  paid_user: z.boolean(),
  signup_date: timestamp,
  language: z.enum(LANGUAGES),
  invisible: z.boolean(),
  privacy: z.boolean(),
  public_pages: z.boolean(),
  hide_fictional: z.boolean(),
  fictional_icon: z.enum(FICTIONAL_ICONS),
  fictional_confirmed: z.boolean().describe('Whether they confirmed knowing what a fictional profile is.'),
  notifications_disabled: z.array(mailStopReason).describe('Why they get no notifications by mail, if so.'),
  conversations_left: z.number().nullable().describe('How many they may still start; null is no limit.'),
  profile: z.object({
    id: z.number(),
    name: z.string(),
    age: z.number(),
    gender,
    looking_for: soughtGender,
    country: z.string(),
    status: z.enum(['disabled', 'active']),
    main_image: photo.nullable(),
  }),
});
export type User = z.infer<typeof user>;

const withUser = z.object({ user });

export const accountCalls = {
  'POST /api/user.php': {
    summary: 'Log in. With `?push=1`, this address stands for `POST /api/push-subscriptions` instead',
    body: z.object({ email: z.string().trim().min(1).max(320), password: z.string().min(1).max(1024) }),
    response: withUser,
  },
  'GET /api/user.php': { summary: 'The logged-in member', response: withUser },
  'PUT /api/user.php': {
    summary: "Choose a language, for this browser and for the member's account",
    body: z.object({ language: z.string().describe('A language tag; `de-AT` means `de`.') }),
    response: z.object({ language: z.enum(LANGUAGES) }),
  },
  'GET /api/logout.php': { summary: 'Log out' },
  'PATCH /api/account': {
    summary: 'Change who sees the member, whom they see, and whether they get mail',
    body: z
      .object({
        invisible: z.boolean(),
        privacy: z.boolean(),
        public_pages: z.boolean(),
        hide_fictional: z.boolean(),
        fictional_confirmed: z.literal(true),
        notifications_disabled: z.array(mailStopReason).max(0).describe('The empty list turns mail back on.'),
      })
      .partial(),
    response: withUser,
  },
} satisfies Calls;
