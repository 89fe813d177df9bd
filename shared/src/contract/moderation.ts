import { z } from 'zod';
import { REPORT_REASONS, SANCTION_KINDS, STATEMENT_LENGTH } from '../rules';
import { numeric, timestamp, type Calls } from './call';
import { onSite, onSiteById, tableOf, tableQuery } from './office';

const reason = z.enum(REPORT_REASONS);
const note = z.string().trim().max(STATEMENT_LENGTH).default('').describe('Mailed as it is written.');

/** A `flag` is the same text sent to many members. A report, a notice and a flag share their ids. */
const caseKind = z.enum(['report', 'notice', 'flag', 'photo', 'appeal']);
export type CaseKind = z.infer<typeof caseKind>;

const caseRow = z.object({
  kind: caseKind,
  id: z.number(),
  urgent: z.boolean(),
  reason: reason.nullable(),
  member_id: z.number().nullable(),
  member: z.string().nullable(),
  status: z.string().describe('`open`, or how it was decided.'),
  at: timestamp.describe('When it came in, or else when it was decided.'),
});
export type CaseRow = z.infer<typeof caseRow>;

const appealStatus = z.enum(['open', 'upheld', 'granted']);
export type AppealStatus = z.infer<typeof appealStatus>;

export const sanction = z.object({
  id: z.number(),
  kind: z.enum(SANCTION_KINDS),
  reason,
  note: z.string(),
  removed: z.array(z.enum(['about', 'photo', 'message'])),
  at: timestamp,
  ends_at: timestamp.nullable(),
  lifted_at: timestamp.nullable(),
  appeal: appealStatus.nullable(),
});

const sanctionRow = sanction.extend({ member_id: z.number(), member: z.string(), by: z.string() });
export type SanctionRow = z.infer<typeof sanctionRow>;

/** A profile's About text goes by the profile's id. */
const content = z.object({ kind: z.enum(['about', 'photo', 'message']), id: z.number().int().positive() });
export type Content = z.infer<typeof content>;

const picture = z.string().describe('A data URL, so that evidence has no address of its own.');

const shownMessage = z.object({
  id: z.number(),
  by_member: z.boolean(),
  text: z.string(),
  attachment: z.string().nullable().describe('Its kind.'),
  picture: picture.nullable(),
  at: timestamp,
});

const moderationCase = z.object({
  status: z.string(),
  item: z.object({ kind: z.enum(['profile', 'photo', 'message']), id: z.number() }).nullable(),
  statements: z
    .array(z.object({ from: z.string(), reason: reason.nullable(), text: z.string(), at: timestamp }))
    .describe('What was said by all whose case the decision closes.'),
  location: z.string().nullable().describe('Where a notice says that it is.'),
  member: z
    .object({
      id: z.number(),
      name: z.string(),
      age: z.number(),
      status: z.string(),
      fictional: z.boolean(),
      hidden: z.boolean(),
      about: z.string(),
      album: z.array(z.object({ id: z.number(), picture })),
      reports: z.number().describe('How many other members ever reported them.'),
      sanctions: z.array(sanctionRow),
    })
    .nullable(),
  evidence: z.object({
    about: z.string(),
    photos: z.array(z.object({ id: z.number(), picture })),
    messages: z.array(shownMessage),
  }),
  version: z.string().describe('Of a photo, which changes when it is cropped.'),
  sanction: sanctionRow.nullable().describe('What an appeal is against.'),
});
export type ModerationCase = z.infer<typeof moderationCase>;

const measure = z.object({
  kind: z.enum(SANCTION_KINDS),
  reason,
  note,
  days: z.number().optional().describe('Of a suspension.'),
  remove: z.array(content).max(100).default([]).describe('A reported photo or message is always removed.'),
});
export type Measure = z.output<typeof measure>;

const oneCase = onSiteById.extend({ kind: caseKind });

export const moderationCalls = {
  'GET /api/admin/sites/{site}/cases': {
    summary: 'List the moderation queue',
    params: onSite,
    query: tableQuery.extend({
      kind: caseKind.optional(),
      status: z.enum(['open', 'decided']).default('open'),
    }),
    response: tableOf(caseRow),
  },
  'GET /api/admin/sites/{site}/cases/{kind}/{id}': {
    summary: 'Look at the evidence of a case',
    params: oneCase,
    response: moderationCase,
  },
  'POST /api/admin/sites/{site}/reports/{id}/decision': {
    summary: 'Decide a report',
    params: onSiteById,
    body: z.object({ measure: measure.nullable().describe('Null dismisses it.') }),
  },
  'PUT /api/admin/sites/{site}/reports/{id}/member': {
    summary: 'Trace a notice to a member',
    params: onSiteById,
    body: z.object({ member: z.string().trim().max(500).describe('A username, an id or a profile link.') }),
  },
  'POST /api/admin/sites/{site}/photos/{id}/decision': {
    summary: 'Decide on a new photo',
    params: onSiteById,
    body: z.object({ measure: measure.nullable().describe('Null approves it.'), version: z.string() }),
  },
  'GET /api/admin/sites/{site}/sanctions': {
    summary: 'List the sanctions',
    params: onSite,
    query: tableQuery.extend({
      member: numeric.positive().optional(),
      kind: z.enum(SANCTION_KINDS).optional(),
    }),
    response: tableOf(sanctionRow),
  },
  'POST /api/admin/sites/{site}/sanctions': {
    summary: 'Sanction a member',
    params: onSite,
    body: measure.extend({ member: z.number().int().positive() }),
  },
  'POST /api/admin/sites/{site}/sanctions/{id}/lift': {
    summary: 'Lift a sanction',
    params: onSiteById,
    body: z.object({ note }),
  },
  'POST /api/admin/sites/{site}/sanctions/{id}/appeal-decision': {
    summary: 'Decide an appeal',
    params: onSiteById,
    body: z.object({ outcome: appealStatus.exclude(['open']), note }),
  },
} satisfies Calls;
