import { z } from 'zod';
import { LANGUAGES, REPORT_REASONS } from '../rules';
import { timestamp, type Calls } from './call';
import { gender, soughtGender } from './members';
import { minorUnits, onSite, onSiteById, tableOf, tableQuery } from './office';
import { photo } from './photos';

const memberStatus = z.enum(['active', 'unconfirmed', 'hidden', 'suspended', 'banned', 'leaving', 'erased']);
export type MemberStatus = z.infer<typeof memberStatus>;

const email = z.string().describe('Empty for a moderator.');

const listedMember = z.object({
  id: z.number(),
  name: z.string(),
  email,
  status: memberStatus,
  premium: z.boolean(),
  credits: z.number(),
  country: z.string(),
  joined_at: timestamp,
  active_at: timestamp.nullable(),
});
export type ListedMember = z.infer<typeof listedMember>;

const memberFile = z.object({
  id: z.number(),
  status: memberStatus,
  profile: z
    .object({
      name: z.string(),
      fictional: z.boolean(),
      premium: z.boolean(),
      gender,
      looking_for: soughtGender,
      date_of_birth: z.string(),
      age: z.number(),
      country: z.string(),
      city: z.string().nullable(),
      about: z.string(),
      invisible: z.boolean(),
      privacy: z.boolean(),
      photos: z.array(photo.extend({ withheld: z.boolean() })),
    })
    .nullable()
    .describe('Null once it is erased.'),
  account: z
    .object({
      email,
      confirmed: z.boolean(),
      language: z.enum(LANGUAGES),
      credits: z.number(),
      joined_at: timestamp,
      active_at: timestamp,
      mail_stopped_by: z.array(z.string()),
      erase_at: timestamp.nullable(),
    })
    .nullable()
    .describe('Null for a fictional profile, and once it is erased.'),
});
export type MemberFile = z.infer<typeof memberFile>;

const memberOrder = z.object({
  order: z.string(),
  at: timestamp,
  credits: z.number(),
  amount: minorUnits,
  currency: z.string(),
  code: z.string().nullable(),
  method: z.string(),
  status: z.string(),
});
export type MemberOrder = z.infer<typeof memberOrder>;

const memberBooking = z.object({
  id: z.number(),
  at: timestamp,
  reason: z.string(),
  amount: z.number(),
  balance: z.number(),
  cause: z.string().describe('The id of the message, order or grant.'),
  note: z.string().nullable().describe('For a grant: who gave it, and why.'),
});
export type MemberBooking = z.infer<typeof memberBooking>;

const memberReport = z.object({
  id: z.number(),
  at: timestamp,
  direction: z.enum(['by', 'about']),
  other: z.number().nullable().describe('Who was reported, or who reported.'),
  item: z.string().nullable(),
  reason: z.enum(REPORT_REASONS),
  details: z.string(),
  status: z.string(),
});
export type MemberReport = z.infer<typeof memberReport>;

export const supportCalls = {
  'GET /api/admin/sites/{site}/members': {
    summary: 'List members',
    params: onSite,
    query: tableQuery.extend({
      status: memberStatus.optional(),
      plan: z.enum(['free', 'premium']).optional(),
    }),
    response: tableOf(listedMember),
  },
  'GET /api/admin/sites/{site}/members/{id}': {
    summary: "Read a member's account and profile",
    params: onSiteById,
    response: memberFile,
  },
  'GET /api/admin/sites/{site}/members/{id}/orders': {
    summary: "List a member's orders",
    params: onSiteById,
    query: tableQuery,
    response: tableOf(memberOrder),
  },
  'GET /api/admin/sites/{site}/members/{id}/ledger': {
    summary: "Read a member's ledger",
    params: onSiteById,
    query: tableQuery,
    response: tableOf(memberBooking),
  },
  'GET /api/admin/sites/{site}/members/{id}/reports': {
    summary: 'List the reports by and about a member',
    params: onSiteById,
    query: tableQuery.extend({ direction: memberReport.shape.direction.optional() }),
    response: tableOf(memberReport),
  },
  'POST /api/admin/sites/{site}/members/{id}/activation-mails': {
    summary: 'Resend the activation mail',
    params: onSiteById,
  },
  'POST /api/admin/sites/{site}/members/{id}/grants': {
    summary: 'Grant credits',
    params: onSiteById,
    body: z.object({ credits: z.number(), reason: z.string() }),
  },
  'POST /api/admin/sites/{site}/members/{id}/erasure': {
    summary: 'Erase a member',
    params: onSiteById,
    body: z.object({ number: z.string().describe("The member's number, typed again.") }),
  },
} satisfies Calls;
