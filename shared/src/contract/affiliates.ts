import { z } from 'zod';
import { NETWORK_VALUES, POSTBACK_EVENTS } from '../rules';
import { timestamp, type Calls } from './call';
import { minorUnits, onSite, onSiteById, tableOf, tableQuery, version } from './office';

const event = z.enum(POSTBACK_EVENTS);
const typed = z.string().trim();

const networkSettings = z.object({
  name: typed,
  disabled: z.boolean().default(false),
  postbacks: z.partialRecord(event, typed).default({}).describe('An address with macros, by event.'),
  placeholders: z
    .partialRecord(z.enum(NETWORK_VALUES), typed)
    .default({})
    .describe('What the network replaces in a link, in its own notation.'),
});
export type NetworkSettings = z.output<typeof networkSettings>;

const networkEntry = networkSettings.extend({
  id: z.number(),
  code: z.string(),
  version,
  has_key: z.boolean(),
  failed: z.number().describe('How many of its postbacks were given up and can be sent again.'),
});
export type NetworkEntry = z.output<typeof networkEntry>;

const postbackStatus = z.enum(['sending', 'retrying', 'delivered', 'failed']);
export type PostbackStatus = z.infer<typeof postbackStatus>;

const postbackEntry = z.object({
  id: z.number(),
  at: timestamp,
  network: z.string(),
  event,
  test: z.boolean(),
  clickid: z.string().nullable(),
  amount: minorUnits.nullable(),
  currency: z.string().nullable(),
  status: postbackStatus,
  attempts: z.number(),
  next_attempt_at: timestamp.nullable(),
  url: z.string().nullable().describe('Of the last attempt.'),
  outcome: z.string().nullable(),
  may_retry: z.boolean(),
});
export type PostbackEntry = z.infer<typeof postbackEntry>;

const linkChoices = z.object({
  signups: z.enum(['all', 'with_trafficsource', 'invite']),
  networks: z.array(networkEntry.pick({ code: true, name: true, disabled: true, placeholders: true })),
  landers: z.array(z.object({ template: z.string(), slug: z.string(), live: z.boolean() })),
});
export type LinkChoices = z.output<typeof linkChoices>;

export const affiliateCalls = {
  'GET /api/admin/sites/{site}/networks': {
    summary: 'List the affiliate networks',
    params: onSite,
    response: z.object({ networks: z.array(networkEntry) }),
  },
  'POST /api/admin/sites/{site}/networks': {
    summary: 'Add an affiliate network',
    params: onSite,
    body: networkSettings.extend({ code: typed.toLowerCase().describe('What its links give as `network`.') }),
    response: z.object({ id: z.number() }),
  },
  'PUT /api/admin/sites/{site}/networks/{id}': {
    summary: 'Change an affiliate network',
    params: onSiteById,
    body: networkSettings.extend({ version }),
  },
  'POST /api/admin/sites/{site}/networks/{id}/key': {
    summary: 'Issue a partner key',
    params: onSiteById,
    response: z.object({ key: z.string().describe('Given only now. The previous key ends.') }),
  },
  'DELETE /api/admin/sites/{site}/networks/{id}/key': { summary: 'Revoke a partner key', params: onSiteById },
  'POST /api/admin/sites/{site}/networks/{id}/tests': {
    summary: 'Send a test postback',
    params: onSiteById,
    body: z.object({ event, clickid: typed.max(255).default('') }),
    response: postbackEntry,
  },
  'GET /api/admin/sites/{site}/postbacks': {
    summary: 'Read the postback log',
    params: onSite,
    query: tableQuery.extend({
      code: z.string().optional().describe("A network's code."),
      event: event.optional(),
      status: postbackStatus.optional(),
    }),
    response: tableOf(postbackEntry),
  },
  'POST /api/admin/sites/{site}/postbacks/{id}/retries': {
    summary: 'Send a postback again',
    params: onSiteById,
  },
  'GET /api/admin/sites/{site}/link-choices': {
    summary: 'List what a tracking link can be made of',
    params: onSite,
    response: linkChoices,
  },
} satisfies Calls;
