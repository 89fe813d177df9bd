import { z } from 'zod';
import { byId, timestamp, type Calls } from './call';
import { tableOf, tableQuery, version } from './office';

export const packageName = z
  .string()
  .regex(/^(shell|mf(-[a-z0-9]+)+)$/)
  .max(40);
export const releaseId = z.string().regex(/^[\w-]{1,40}$/);

/** First path segments that the server answers itself. */
export const SERVER_PATHS = ['api', 'demo', 'healthz', 'media', 'releases'];

const byName = z.object({ name: packageName });
const site = z.string().trim().toLowerCase().optional().describe("A site's domain; left out, all sites.");

const slot = z.object({
  live: z.string().nullable(),
  previous: z.string().nullable().describe('What a rollback goes to.'),
  canary: z.object({ id: z.string(), percent: z.number() }).nullable(),
});

const releaseSummary = z.object({
  id: z.string(),
  bundled: z.boolean().describe('Whether it came with the server.'),
  commit: z.string().nullable(),
  author: z.string().nullable(),
  published_at: timestamp,
  bytes: z.number(),
  brotli_bytes: z.number().describe('Its JavaScript, as browsers download it.'),
});

export const packageStatus = slot.extend({
  sites: z.record(z.string(), slot).describe('The sites that differ from the rest.'),
  releases: z.array(
    releaseSummary.extend({
      share: z.number().describe('The percentage of visitors that gets it, on the sites that do not differ.'),
      visitors: z.number().describe('This and the next three count the last 24 hours.'),
      failed_visitors: z.number(),
      loads: z.number(),
      errors: z.number(),
      last_error: z.string().nullable(),
    }),
  ),
});
export type PackageStatus = z.infer<typeof packageStatus>;

export const releaseEvent = z.object({
  at: timestamp,
  name: z.string(),
  action: z.enum(['publish', 'promote', 'canary', 'rollback', 'withdraw', 'upgrade', 'prune']),
  id: z.string().nullable().describe('The release that the action brought in.'),
  replaced: z.string().nullable().describe('The release that it took out.'),
  percent: z.number().nullable(),
  site: z.string().nullable(),
  actor: z.string(),
  reason: z.string().nullable(),
});
export type ReleaseEvent = z.infer<typeof releaseEvent>;

export const token = z.object({
  id: z.number(),
  name: z.string(),
  packages: z.array(z.string()).nullable().describe('Null is an owner: all packages, and the tokens.'),
  email: z.string().nullable(),
  created_at: timestamp,
  revoked_at: timestamp.nullable(),
});
export type Token = z.infer<typeof token>;

const preview = z
  .object({ url: z.string(), expires_at: timestamp })
  .nullable()
  .describe('Null while there is no site.');

const promotion = z.object({ id: releaseId, percent: z.number().int().min(1).max(100).default(100), site });

const deployedPackage = packageStatus.extend({ name: z.string(), version });
export type DeployedPackage = z.infer<typeof deployedPackage>;

export const releaseCalls = {
  'POST /api/release-reports': {
    summary: 'Tell that a release loaded, or that it failed',
    body: z.object({ name: packageName, id: releaseId, error: z.string().max(2000).optional() }),
  },
  'POST /api/admin/releases': {
    summary: 'Publish a build, as a gzipped tar archive of its folder',
    query: z.object({ commit: z.string().max(100).optional(), author: z.string().max(300).optional(), site }),
    file: 'archive',
    response: z.object({
      name: z.string(),
      release: releaseSummary,
      created: z.boolean().describe('False if this very build was there already.'),
      obstacles: z.array(z.string()).describe('Why it could not be promoted now.'),
      preview,
    }),
  },
  'GET /api/admin/releases': {
    summary: "Each package's releases, and who gets them",
    response: z.record(z.string(), packageStatus),
  },
  'POST /api/admin/releases/{name}/previews': {
    summary: 'Make a link that runs the site with a release, for its holder alone',
    params: byName,
    body: z.object({ id: releaseId, site }),
    response: z.object({ preview }),
  },
  'POST /api/admin/releases/{name}/promotions': {
    summary: 'Make a release live, or with a percentage below 100 a canary',
    params: byName,
    body: promotion,
    response: slot,
  },
  'POST /api/admin/releases/{name}/rollbacks': {
    summary: 'End the canary, or else go back to the previous release',
    params: byName,
    body: z.object({ site }),
    response: slot,
  },
  'GET /api/admin/release-history': {
    summary: 'Who did what, the latest first',
    query: z.object({ name: packageName.optional() }),
    response: z.object({ events: z.array(releaseEvent) }),
  },
  'POST /api/admin/release-prunings': {
    summary: 'Delete the releases that nothing needs any more',
    response: z.object({ pruned: z.array(z.object({ name: z.string(), id: z.string() })) }),
  },
  'GET /api/admin/deployments': {
    summary: 'Read who gets which release',
    response: z.object({ packages: z.array(deployedPackage) }),
  },
  'POST /api/admin/deployments/{name}/promotions': {
    summary: 'Promote a release',
    params: byName,
    body: promotion.extend({ version }),
    response: slot,
  },
  'POST /api/admin/deployments/{name}/rollbacks': {
    summary: 'Roll a release back',
    params: byName,
    body: z.object({ site, version }),
    response: slot,
  },
  'GET /api/admin/deployment-history': {
    summary: 'Read the history of releases',
    query: tableQuery.extend({ name: packageName.optional() }),
    response: tableOf(releaseEvent),
  },
  'POST /api/admin/tokens': {
    summary: 'Create a token; its secret is shown this once',
    body: z.object({
      name: z.string().trim().min(1).max(100),
      packages: z.array(packageName).min(1).max(100).nullable(),
      email: z
        .email()
        .optional()
        .describe("Who hears of a withdrawn canary, in place of the release's author."),
    }),
    response: z.object({ token, secret: z.string() }),
  },
  'GET /api/admin/tokens': { summary: 'All tokens', response: z.object({ tokens: z.array(token) }) },
  'DELETE /api/admin/tokens/{id}': { summary: 'Revoke a token', params: byId },
} satisfies Calls;
