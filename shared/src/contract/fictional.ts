import { z } from 'zod';
import { INTERESTS, LANGUAGES } from '../rules';
import { numeric, timestamp, type Calls } from './call';
import { message } from './chat';
import { gender, soughtGender, traits } from './members';
import { onSite, onSiteById, tableOf, tableQuery, version } from './office';
import { photo } from './photos';

/** It has no town, because it lives nowhere, and no field that could make it real. */
const fictionalDraft = traits.extend({
  name: z.string(),
  date_of_birth: z.string().describe('As `YYYY-MM-DD`.'),
  gender,
  looking_for: soughtGender,
  country: z.string(),
  about: z.string(),
  interests: z.array(z.enum(INTERESTS)),
  notes: z.string().describe('For the staff who play it. No member sees them.'),
});
export type FictionalDraft = z.infer<typeof fictionalDraft>;

const fictionalProfile = fictionalDraft.extend({
  id: z.number(),
  version,
  age: z.number(),
  retired: z.boolean(),
  withheld: z.boolean(),
  photos: z.array(photo),
});
export type FictionalProfile = z.infer<typeof fictionalProfile>;

const listedFictional = z.object({
  id: z.number(),
  name: z.string(),
  age: z.number(),
  gender,
  country: z.string(),
  retired: z.boolean(),
  conversations: z.number(),
  photo: z.string().nullable(),
});
export type ListedFictional = z.infer<typeof listedFictional>;

/** Why staff cannot answer. */
const answerObstacle = z.enum([
  'blocked',
  'hides_fictional',
  'chat_deleted',
  'unconfirmed',
  'member_hidden',
  'profile_hidden',
]);
export type AnswerObstacle = z.infer<typeof answerObstacle>;

const inboxRow = z.object({
  id: z.number().describe("The conversation's id."),
  member_id: z.number(),
  member: z.string(),
  language: z.enum(LANGUAGES),
  fictional_id: z.number(),
  fictional: z.string(),
  waiting: z.number().describe('Messages whose credits are returned unless an answer comes.'),
  refund_at: timestamp.nullable().describe('Of the oldest of them.'),
  minutes_left: z.number().nullable(),
  answered: z.boolean(),
  last_message: z.number(),
  last_at: timestamp,
  obstacle: answerObstacle.nullable(),
  open_by: z.array(z.string()).describe('Colleagues who have it open.'),
});
export type InboxRow = z.infer<typeof inboxRow>;

const inboxConversation = z.object({
  state: inboxRow,
  profile: fictionalProfile,
  messages: z.array(message),
  has_older: z.boolean(),
  max_length: z.number(),
});
export type InboxConversation = z.infer<typeof inboxConversation>;

const onePhoto = onSiteById.extend({ photo: numeric.positive() });

export const fictionalCalls = {
  'GET /api/admin/sites/{site}/fictional-profiles': {
    summary: 'List fictional profiles',
    params: onSite,
    query: tableQuery.extend({ status: z.enum(['shown', 'retired']).optional() }),
    response: tableOf(listedFictional),
  },
  'GET /api/admin/sites/{site}/fictional-profiles/countries': {
    summary: 'List the countries that a fictional profile can be found in',
    params: onSite,
    response: z.object({ countries: z.array(z.string()) }),
  },
  'GET /api/admin/sites/{site}/fictional-profiles/{id}': {
    summary: 'Read a fictional profile',
    params: onSiteById,
    response: fictionalProfile,
  },
  'POST /api/admin/sites/{site}/fictional-profiles': {
    summary: 'Create a fictional profile',
    params: onSite,
    body: fictionalDraft,
    response: z.object({ id: z.number() }),
  },
  'PUT /api/admin/sites/{site}/fictional-profiles/{id}': {
    summary: 'Edit a fictional profile',
    params: onSiteById,
    body: fictionalDraft.extend({ version }),
    response: z.object({ version }),
  },
  'PUT /api/admin/sites/{site}/fictional-profiles/{id}/retired': {
    summary: 'Retire a fictional profile, or bring it back',
    params: onSiteById,
    body: z.object({ retired: z.boolean() }),
  },
  'POST /api/admin/sites/{site}/fictional-profiles/{id}/photos': {
    summary: 'Add a photo to a fictional profile',
    params: onSiteById,
    file: 'photo',
  },
  'PUT /api/admin/sites/{site}/fictional-profiles/{id}/photos/{photo}/main': {
    summary: "Choose a fictional profile's main photo",
    params: onePhoto,
  },
  'DELETE /api/admin/sites/{site}/fictional-profiles/{id}/photos/{photo}': {
    summary: 'Delete a photo of a fictional profile',
    params: onePhoto,
  },
  'GET /api/admin/sites/{site}/inbox': {
    summary: 'List the conversations with fictional profiles, without their messages',
    params: onSite,
    query: tableQuery.extend({ show: z.enum(['waiting', 'closed', 'all']).default('waiting') }),
    response: tableOf(inboxRow),
  },
  'GET /api/admin/sites/{site}/inbox/{id}': {
    summary: 'Read a conversation with a fictional profile',
    params: onSiteById,
    query: z.object({ before: numeric.positive().optional().describe('Only messages older than this one.') }),
    response: inboxConversation,
  },
  'GET /api/admin/sites/{site}/inbox/{id}/state': {
    summary: 'See whether a conversation changed, and show colleagues that it is open',
    params: onSiteById,
    response: inboxRow,
  },
  'POST /api/admin/sites/{site}/inbox/{id}/answers': {
    summary: 'Answer for a fictional profile',
    params: onSiteById,
    body: z.object({
      text: z.string(),
      after: z
        .number()
        .int()
        .describe('The last message that was read. If there is a newer one, nothing is sent.'),
    }),
  },
} satisfies Calls;
