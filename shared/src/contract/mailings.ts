import { z } from 'zod';
import { LANGUAGES } from '../rules';
import { timestamp, type Calls } from './call';
import { onSite, onSiteById, tableOf, tableQuery, version } from './office';

const mailingDraft = z.object({
  type: z.enum(['news', 'promotions']),
  language: z.enum(LANGUAGES),
  subject: z.string(),
  text: z.string().describe('Plain text. An empty line starts a paragraph.'),
  button: z.string(),
  link: z.string().describe('A path on the site, or a full address of it.'),
});
export type MailingDraft = z.infer<typeof mailingDraft>;

const mailingStatus = z.enum(['draft', 'sending', 'sent', 'stopped']);
export type MailingStatus = z.infer<typeof mailingStatus>;

const listedMailing = mailingDraft.pick({ subject: true, type: true, language: true }).extend({
  id: z.number(),
  status: mailingStatus,
  author: z.string(),
  created_at: timestamp,
  started_at: timestamp.nullable(),
  sent: z.number().describe('The members whose turn has come.'),
});
export type ListedMailing = z.infer<typeof listedMailing>;

const mailing = listedMailing.extend({
  ...mailingDraft.shape,
  version,
  recipients: z.number().describe('Until it is sent, those who would get it now.'),
  ended_at: timestamp.nullable(),
});
export type Mailing = z.infer<typeof mailing>;

export const mailingCalls = {
  'GET /api/admin/sites/{site}/mailings': {
    summary: 'List mailings',
    params: onSite,
    query: tableQuery.extend({ status: mailingStatus.optional(), language: z.enum(LANGUAGES).optional() }),
    response: tableOf(listedMailing),
  },
  'GET /api/admin/sites/{site}/mailings/audience': {
    summary: 'Count who opted in, by language',
    params: onSite,
    response: z.object({
      audience: z.array(z.object({ language: z.enum(LANGUAGES), news: z.number(), promotions: z.number() })),
    }),
  },
  'GET /api/admin/sites/{site}/mailings/{id}': {
    summary: 'Read a mailing',
    params: onSiteById,
    response: mailing,
  },
  'POST /api/admin/sites/{site}/mailings': {
    summary: 'Write a mailing',
    params: onSite,
    body: mailingDraft,
    response: z.object({ id: z.number() }),
  },
  'PUT /api/admin/sites/{site}/mailings/{id}': {
    summary: 'Edit a mailing',
    params: onSiteById,
    body: mailingDraft.extend({ version }),
  },
  'DELETE /api/admin/sites/{site}/mailings/{id}': { summary: 'Delete a draft mailing', params: onSiteById },
  'POST /api/admin/sites/{site}/mailings/{id}/tests': {
    summary: 'Send a test of a mailing to oneself',
    params: onSiteById,
  },
  'POST /api/admin/sites/{site}/mailings/{id}/send': {
    summary: 'Send a mailing',
    params: onSiteById,
    body: z.object({ version }),
  },
  'POST /api/admin/sites/{site}/mailings/{id}/stop': { summary: 'Stop a mailing', params: onSiteById },
} satisfies Calls;
