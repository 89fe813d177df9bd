import { z } from 'zod';
import { byId, timestamp, type Calls } from './call';
import { role, tableOf, tableQuery, version } from './office';

const staffStatus = z.enum(['active', 'invited', 'expired', 'disabled']);

const access = z.object({
  name: z.string().max(100),
  roles: z.array(role).max(20),
  sites: z
    .array(z.string().trim().toLowerCase())
    .max(1000)
    .nullable()
    .describe('Their domains. Null is every site, also those that are made later.'),
});

const staffMember = z.object({
  id: z.number(),
  name: z.string(),
  email: z.string(),
  roles: z.array(role),
  every_site: z.boolean(),
  sites: z.array(z.string()).describe('Their domains, unless they work on every site.'),
  status: staffStatus.describe('`expired` is an invitation that can no longer be accepted.'),
  last_login: timestamp.nullable(),
  version,
});
export type StaffMember = z.infer<typeof staffMember>;

const invitation = z.object({ email: z.string(), link: z.string(), expires_at: timestamp });
export type StaffInvitation = z.infer<typeof invitation>;

const password = z.string().max(2000);
const code = z.string().max(50).describe('Six digits from the authenticator app.');
const byToken = z.object({ token: z.string().max(200) });

export const staffCalls = {
  'POST /api/admin/login': {
    summary: 'Log in to the back office',
    body: z.object({ email: z.string().max(500), password, code }),
  },
  'POST /api/admin/invitation-checks': {
    summary: 'Read an invitation, without using it up',
    body: byToken,
    response: z.object({
      name: z.string(),
      email: z.string(),
      key: z.string().describe('The TOTP secret, in base 32.'),
      uri: z.string().describe('The same for an authenticator app.'),
      qr: z
        .object({ size: z.number(), path: z.string() })
        .describe('That address as the SVG path of a QR code.'),
    }),
  },
  'POST /api/admin/invitation-acceptances': {
    summary: 'Accept an invitation, and log in',
    body: byToken.extend({ password, code }),
  },
  'PUT /api/admin/password': {
    summary: 'Change their own password',
    body: z.object({ current_password: password, password }),
  },
  'GET /api/admin/staff': {
    summary: 'List the staff',
    query: tableQuery.extend({ role: role.optional(), status: staffStatus.optional() }),
    response: tableOf(staffMember),
  },
  'POST /api/admin/staff': {
    summary: 'Invite someone to the staff',
    body: access.extend({ email: z.string().max(500) }),
    response: invitation,
  },
  'PUT /api/admin/staff/{id}': {
    summary: "Change a staff member's access",
    params: byId,
    body: access.extend({ version }),
  },
  'PUT /api/admin/staff/{id}/disabled': { summary: 'Disable a staff member', params: byId },
  'DELETE /api/admin/staff/{id}/disabled': { summary: 'Enable a staff member', params: byId },
  'POST /api/admin/staff/{id}/resets': {
    summary: "Reset a staff member's password and authenticator",
    params: byId,
    response: invitation,
  },
} satisfies Calls;
