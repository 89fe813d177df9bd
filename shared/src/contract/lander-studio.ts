import { z } from 'zod';
import { LANGUAGES } from '../rules';
import { numeric, timestamp, type Calls } from './call';
import { landerContent } from './landers';
import { onSite, onSiteById, tableOf, tableQuery, version } from './office';

export const LANDER_FILE_FORMAT = 1;

const state = z.enum(['draft', 'scheduled', 'live', 'offline']);

const listedLander = z.object({
  id: z.number(),
  template: z.string(),
  slug: z.string(),
  address: z.string(),
  state,
  changed: z.boolean().describe('Whether the draft is neither live nor scheduled.'),
  languages: z.string().describe('Those that have texts of their own.'),
  published_at: timestamp.nullable().describe('Of the live version.'),
  scheduled_at: timestamp.nullable().describe('Of the next version.'),
});
export type ListedLander = z.infer<typeof listedLander>;

const landerVersion = z.object({
  id: z.number(),
  number: z.number(),
  author: z.string(),
  live_from: timestamp,
  state: z.enum(['scheduled', 'live', 'earlier']),
  content: landerContent.nullable().describe('Null where the lander was taken offline.'),
});
export type LanderVersion = z.output<typeof landerVersion>;

const editedLander = listedLander.extend({ version, draft: landerContent, versions: z.array(landerVersion) });
export type EditedLander = z.output<typeof editedLander>;

/** The server reads these field by field, against the template, so that it can name each fault. */
const unchecked = z.record(z.string(), z.unknown());

const stored = z.object({ filename: z.string() });
const ofVersion = onSiteById.extend({ publication: numeric.positive() });

export const landerStudioCalls = {
  'GET /api/admin/sites/{site}/landers': {
    summary: 'List the landers',
    params: onSite,
    query: tableQuery.extend({ state: state.optional() }),
    response: tableOf(listedLander),
  },
  'POST /api/admin/sites/{site}/landers': {
    summary: 'Make a lander',
    params: onSite,
    body: z.object({ template: z.string(), slug: z.string(), copy_of: numeric.positive().optional() }),
    response: editedLander,
  },
  'GET /api/admin/sites/{site}/landers/{id}': {
    summary: 'Open a lander',
    params: onSiteById,
    response: editedLander,
  },
  'PUT /api/admin/sites/{site}/landers/{id}': {
    summary: "Save a lander's draft",
    params: onSiteById,
    body: z.object({ version, content: unchecked.describe('In the form of `draft`.') }),
    response: editedLander,
  },
  'DELETE /api/admin/sites/{site}/landers/{id}': {
    summary: 'Delete a lander that was never published',
    params: onSiteById,
  },
  'POST /api/admin/sites/{site}/landers/{id}/publications': {
    summary: 'Publish a lander',
    params: onSiteById,
    body: z.object({
      version,
      at: z
        .string()
        .optional()
        .describe("Such as `2027-02-14 18:00`, in the site's time zone. Left out, it is now."),
    }),
    response: editedLander,
  },
  'DELETE /api/admin/sites/{site}/landers/{id}/publications/{publication}': {
    summary: 'Cancel a scheduled version of a lander',
    params: ofVersion,
    response: editedLander,
  },
  'POST /api/admin/sites/{site}/landers/{id}/publications/{publication}/restore': {
    summary: 'Restore a version of a lander',
    params: ofVersion,
    body: z.object({ version, publish: z.boolean().describe('Otherwise it only becomes the draft.') }),
    response: editedLander,
  },
  'POST /api/admin/sites/{site}/landers/{id}/offline': {
    summary: 'Take a lander offline',
    params: onSiteById,
    body: z.object({ version }),
    response: editedLander,
  },
  'POST /api/admin/sites/{site}/landers/{id}/draft-links': {
    summary: "Share a lander's draft",
    params: onSiteById,
    response: z.object({ url: z.string(), expires_at: timestamp }),
  },
  'GET /api/admin/sites/{site}/lander-defaults/{template}': {
    summary: "Read a template's own texts",
    params: onSite.extend({ template: z.string() }),
    response: z.record(z.enum(LANGUAGES), z.record(z.string(), z.string())),
  },
  'POST /api/admin/sites/{site}/lander-pictures': {
    summary: 'Upload a picture for a lander',
    params: onSite,
    file: 'file',
    response: stored,
  },
  'POST /api/admin/sites/{site}/lander-videos': {
    summary: 'Upload a video for a lander',
    params: onSite,
    file: 'file',
    response: stored,
  },
  'POST /api/admin/sites/{site}/lander-files': {
    summary: 'Push a lander from a file',
    params: onSite,
    body: z.object({
      file: unchecked.describe('As docs/landers.md describes it, with the names of uploaded files.'),
      force: z.boolean().default(false).describe('Replaces unpublished work from the studio too.'),
    }),
    response: z.object({
      outcome: z.enum(['published', 'scheduled', 'saved', 'unchanged']),
      lander: listedLander,
    }),
  },
} satisfies Calls;
