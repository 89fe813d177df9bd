import { z } from 'zod';
import { user } from './accounts';
import { byId, timestamp, type Calls } from './call';
import { profileSummary } from './members';

/** A browser in which the member is logged in. */
export const login = z.object({
  id: z.number(),
  browser: z.string().nullable().describe('Such as `Firefox`; null if it is not recognised.'),
  system: z.string().nullable().describe('Such as `Android`; null if it is not recognised.'),
  handheld: z.boolean(),
  last_used: timestamp.describe('Accurate to five minutes.'),
  current: z.boolean().describe('Whether it is the one that asks.'),
});
export type Login = z.infer<typeof login>;

/** The server checks these by its own rules, so that one answer names every wrong field. */
const typed = z.string().default('');

const token = z.string().trim().max(200);
const newPassword = { password: typed, password_repeat: typed };
const address = z.object({ email: z.string() });
const pendingChange = z.object({
  pending: z.string().nullable().describe('The new address, while it waits to be confirmed.'),
});

export const settingsCalls = {
  'POST /api/password-resets': {
    summary: 'Mail a link with which to choose a new password',
    body: z.object({ email: typed }),
  },
  'POST /api/password-resets/check': {
    summary: 'Whose password a mailed link resets. This does not use the link up',
    body: z.object({ token }),
    response: address,
  },
  'POST /api/password-resets/do': {
    summary: 'Choose a new password with the token of the mailed link, end all logins, and log in',
    body: z.object({ token, ...newPassword }),
    response: z.object({ user }),
  },
  'PUT /api/account/password': {
    summary: "Change the password, and end the member's other logins",
    body: z.object({ old_password: typed, ...newPassword }),
  },
  'GET /api/mail-change': { summary: 'The change of address that is under way', response: pendingChange },
  'POST /api/mail-change': {
    summary: 'Mail a link to a new address, which becomes the login once it is confirmed',
    body: z.object({ email: typed, password: typed }),
    response: z.object({ pending: z.string() }),
  },
  'DELETE /api/mail-change': { summary: 'Call off the change of address' },
  'POST /api/mail-change/do': {
    summary: 'Confirm the new address with the token of the mailed link',
    body: z.object({ token }),
    response: address,
  },
  'GET /api/logins': {
    summary: "The member's logins: this one, then the most recently used",
    response: z.object({ logins: z.array(login) }),
  },
  'DELETE /api/logins': { summary: 'End every login but this one' },
  'DELETE /api/logins/{id}': { summary: 'End a login, with its live events and push', params: byId },
  'GET /api/blocks': {
    summary: 'Those whom the member has blocked, the latest first',
    response: z.object({ profiles: z.array(profileSummary) }),
  },
} satisfies Calls;
