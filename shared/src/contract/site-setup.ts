import { z } from 'zod';
import { LANGUAGES } from '../rules';
import { givenDay, numeric, timestamp, type Calls } from './call';
import { onSite, onSiteById, tableOf, tableQuery, version } from './office';

const choice = z.object({ value: z.union([z.string(), z.number()]).nullable(), label: z.string() });

const settingField = z.object({
  name: z.string(),
  label: z.string(),
  hint: z.string().optional(),
  kind: z.enum([
    'text',
    'number',
    'amount',
    'switch',
    'choice',
    'choices',
    'countries',
    'time_zone',
    'per_language',
    'colours',
  ]),
  options: z.array(choice).optional(),
});
export type SettingField = z.infer<typeof settingField>;

const settingGroup = z.object({
  tab: z.enum(['general', 'rules', 'texts', 'look', 'company']),
  title: z.string(),
  lead: z.string().optional(),
  fields: z.array(settingField),
});
export type SettingGroup = z.infer<typeof settingGroup>;

const settingValues = z.record(z.string(), z.unknown()).describe('By the names of the fields.');

const addresses = z.object({
  origin: z.string().max(300).describe('Such as https://example.com; a bare domain means HTTPS.'),
  aliases: z.array(z.string().max(300)).max(50).default([]),
});

export const logoKind = z.enum(['logo', 'on_dark', 'icon']);
export type LogoKind = z.infer<typeof logoKind>;

const siteSetup = z.object({
  id: z.number(),
  version,
  origin: z.string(),
  aliases: z.array(z.string()),
  logos: z.partialRecord(logoKind, z.string()).describe('The path of each picture.'),
  settings: settingValues,
  groups: z.array(settingGroup).describe('The form for the settings.'),
});
export type SiteSetup = z.infer<typeof siteSetup>;

const siteRow = z.object({
  id: z.number(),
  name: z.string(),
  origin: z.string(),
  aliases: z.string(),
  countries: z.string(),
  signups: z.string(),
  members: z.number(),
  created_at: timestamp,
});
export type SiteRow = z.infer<typeof siteRow>;

const launchCheck = z.object({
  id: z.string(),
  title: z.string(),
  state: z.enum(['done', 'missing', 'advised']),
  detail: z.string(),
  fix: z.string().nullable().describe('The path of the page that mends it; null if the server must.'),
});
export type LaunchCheck = z.infer<typeof launchCheck>;

const line = z.string().trim().max(200);
const companyDetails = z.object({
  name: line,
  address: line,
  city: line,
  country: line.toUpperCase(),
  registration_number: line,
  tradenames: z.array(line).max(20),
  vat_numbers: z.array(line).max(40),
  support_phone: line,
  delete_discount: numeric.min(0).max(99).describe('Not 100, since no provider takes a payment of nothing.'),
});
export type CompanyDetails = z.infer<typeof companyDetails>;

const editedCompany = companyDetails.extend({ id: z.number().int(), version });
const siteCompany = editedCompany.extend({ other_sites: z.number().describe('How many more it runs.') });
export type SiteCompany = z.infer<typeof siteCompany>;

const pageTexts = z.partialRecord(z.enum(LANGUAGES), z.string().max(50_000));
const ownPage = z.object({ slug: z.string(), version, texts: pageTexts });
export type OwnPage = z.infer<typeof ownPage>;
const ownPageRow = z.object({
  slug: z.string(),
  title: z.string(),
  languages: z.string(),
  saved_at: timestamp,
  version,
});
export type OwnPageRow = z.infer<typeof ownPageRow>;

const inviteState = z.enum(['open', 'used_up', 'expired', 'revoked']);
const inviteRow = z.object({
  id: z.number(),
  code: z.string(),
  link: z.string(),
  note: z.string(),
  state: inviteState,
  uses: z.number(),
  max_uses: z.number().nullable(),
  last_day: z.iso.date().nullable(),
  created_at: timestamp,
});
export type InviteEntry = z.infer<typeof inviteRow>;

const onLogo = onSite.extend({ kind: logoKind });
const onPage = onSite.extend({ slug: z.string() });
const ofVersion = z.object({ version: numeric.min(0).describe('The version that was edited.') });

export const siteSetupCalls = {
  'GET /api/admin/sites': { summary: 'List the sites', query: tableQuery, response: tableOf(siteRow) },
  'POST /api/admin/sites': {
    summary: 'Create a site',
    body: addresses.extend({ settings: settingValues }),
    response: siteSetup,
  },
  'GET /api/admin/sites/{site}/setup': {
    summary: "Read a site's set-up",
    params: onSite,
    response: siteSetup,
  },
  'PATCH /api/admin/sites/{site}/setup/settings': {
    summary: 'Change settings',
    params: onSite,
    body: z.object({ version, settings: settingValues }),
    response: siteSetup,
  },
  'PUT /api/admin/sites/{site}/setup/addresses': {
    summary: "Change a site's addresses",
    params: onSite,
    body: addresses.extend({ version }),
    response: siteSetup,
  },
  'PUT /api/admin/sites/{site}/setup/logos/{kind}': {
    summary: 'Upload a logo',
    params: onLogo,
    query: ofVersion,
    file: 'file',
    response: siteSetup,
  },
  'DELETE /api/admin/sites/{site}/setup/logos/{kind}': {
    summary: 'Remove a logo',
    params: onLogo,
    query: ofVersion,
    response: siteSetup,
  },
  'GET /api/admin/sites/{site}/setup/checklist': {
    summary: 'Read the launch checklist',
    params: onSite,
    response: z.object({ checks: z.array(launchCheck) }),
  },
  'POST /api/admin/sites/{site}/setup/test-mail': {
    summary: 'Send a test mail',
    params: onSite,
    body: z.object({ to: line }),
    response: z.object({
      outcome: z.enum(['sent', 'kept', 'failed']).describe('Without a mail server, it is kept.'),
      error: z.string().nullable(),
    }),
  },
  'GET /api/admin/sites/{site}/setup/company': {
    summary: "Read a site's company",
    params: onSite,
    response: z.object({ company: siteCompany.nullable() }),
  },
  'POST /api/admin/sites/{site}/setup/company': {
    summary: 'Give a site a new company',
    params: onSite,
    body: companyDetails.extend({ version: version.describe("The site's version.") }),
    response: siteSetup,
  },
  'PUT /api/admin/sites/{site}/setup/company': {
    summary: 'Change a company',
    params: onSite,
    body: editedCompany,
    response: siteCompany,
  },
  'GET /api/admin/sites/{site}/pages': {
    summary: 'List own pages',
    params: onSite,
    query: tableQuery,
    response: tableOf(ownPageRow),
  },
  'POST /api/admin/sites/{site}/pages': {
    summary: 'Publish a page',
    params: onSite,
    body: z.object({ slug: line, texts: pageTexts }),
  },
  'GET /api/admin/sites/{site}/pages/{slug}': { summary: 'Read a page', params: onPage, response: ownPage },
  'PATCH /api/admin/sites/{site}/pages/{slug}': {
    summary: 'Change a page',
    params: onPage,
    body: z.object({ version, texts: pageTexts.describe('Those that change; an empty one is removed.') }),
  },
  'DELETE /api/admin/sites/{site}/pages/{slug}': {
    summary: 'Delete a page',
    params: onPage,
    query: ofVersion,
  },
  'GET /api/admin/sites/{site}/invites': {
    summary: 'List invite codes',
    params: onSite,
    query: tableQuery.extend({ state: inviteState.optional() }),
    response: tableOf(inviteRow),
  },
  'POST /api/admin/sites/{site}/invites': {
    summary: 'Create an invite code',
    params: onSite,
    body: z.object({
      code: line.default('').describe('Empty gives a random one.'),
      note: line.default(''),
      max_uses: numeric.min(1).max(1_000_000).nullable().default(1),
      last_day: givenDay.nullable().default(null).describe("In the site's time zone."),
    }),
    response: inviteRow,
  },
  'DELETE /api/admin/sites/{site}/invites/{id}': { summary: 'Revoke an invite code', params: onSiteById },
} satisfies Calls;
