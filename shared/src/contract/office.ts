import { z } from 'zod';
import { TABLE_PAGE_SIZE } from '../rules/limits';
import { ROLES } from '../rules/roles';
import { byId, givenDay, numeric, timestamp, type Calls } from './call';

export const MAX_PAGE_SIZE = 1000;

export const role = z.enum(ROLES);

/** The path of a call about one site starts with `/api/admin/sites/{site}`. */
export const onSite = z.object({ site: numeric.positive() });
export const onSiteById = onSite.extend(byId.shape);

/** An amount in minor units, which a CSV file gives in whole ones. */
export const minorUnits = z.number().int().meta({ unit: 'minor' });

/** What an editor last read. A save that names an older one is refused. */
export const version = z.number().int().min(0).describe('The version that was edited.');

/** The query of every table. Extend it with the table's own filters. */
export const tableQuery = z.object({
  q: z.string().trim().max(200).optional().describe('Text to look for.'),
  page: numeric.min(1).max(100_000).default(1),
  per_page: numeric.min(1).max(MAX_PAGE_SIZE).default(TABLE_PAGE_SIZE),
  format: z.literal('csv').optional().describe('Gives all pages as one file.'),
});
export type TableQuery = z.output<typeof tableQuery>;

/** The answer of every table. Keep a row flat, since its fields are the columns of the CSV file. */
export function tableOf<Row extends z.ZodObject>(
  row: Row,
): z.ZodObject<{ rows: z.ZodArray<Row>; total: z.ZodNumber }> {
  return z.object({ rows: z.array(row), total: z.number() });
}

const auditEntry = z.object({
  id: z.number(),
  at: timestamp,
  actor: z.string(),
  site: z.string().nullable().describe('Its domain; null for what concerns the whole installation.'),
  site_id: z.number().nullable(),
  action: z.string(),
  subject: z.number().nullable().describe('The id of the profile that it concerns.'),
  details: z.string(),
  call: z.string(),
});
export type AuditEntry = z.infer<typeof auditEntry>;

export const officeCalls = {
  'GET /api/admin/audit-log': {
    summary: 'Read the audit log',
    query: tableQuery.extend({
      subject: numeric.positive().optional(),
      kind: z.enum(['changes', 'looks']).optional(),
      from: givenDay.optional().describe('A day in UTC, or on the site that `calendar` names.'),
      to: givenDay.optional(),
      calendar: numeric.positive().optional().describe("A site's id."),
    }),
    response: tableOf(auditEntry),
  },
  'DELETE /api/admin/login': { summary: 'Log out of the back office' },
} satisfies Calls;
