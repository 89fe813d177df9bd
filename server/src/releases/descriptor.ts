import { packageName, releaseId, role, templateName } from '@kindling/shared/contract';
import { cataloguePath, SHELL, type ReleaseDescriptor } from '@kindling/shared/manifest';
import { DEFAULT_LANGUAGE } from '@kindling/shared/rules';
import { z } from 'zod';

const text = z.string().min(1);
const texts = z.array(text);

// Unknown keys pass, so that a newer build can carry what only a newer shell reads.
const route = z.looseObject({
  name: text,
  path: z
    .string()
    .regex(/^\/$|^(\/([\w-]+|\{\w+\}))*(\/\{\w+\?\})*$(?<=.)/, 'must be a path such as /events/{id?}'),
  layout: z.enum(['default', 'chat', 'lander', 'empty', 'office']),
  access: z.enum(['anyone', 'members', 'visitors', 'staff']),
  permit: z.union([z.array(role), z.literal('everywhere')]).optional(),
  data: z
    .array(z.string().regex(/^\/api\/\S+$/))
    .max(10)
    .optional(),
  traits: texts.optional(),
  hiddenAlerts: texts.optional(),
});

const template = z.looseObject({
  name: templateName,
  label: text,
  about: text,
  texts: z.record(
    z.string().regex(/^\w+$/),
    z.looseObject({ label: text, max: z.int().positive(), message: text }),
  ),
  pictures: z.int().min(0),
  video: z.boolean(),
  background: z.looseObject({ like: text }).optional(),
  accent: z.looseObject({ like: text }).optional(),
  data: route.shape.data,
});

const manifest = z
  .looseObject({
    routes: z.array(route),
    navigation: z
      .array(
        z.looseObject({
          place: text,
          route: text,
          label: text,
          order: z.number(),
          icon: z.array(z.tuple([text, z.record(z.string(), z.union([z.string(), z.number()]))])).optional(),
        }),
      )
      .optional(),
    templates: z
      .array(template)
      .refine(
        (all) => new Set(all.map(({ name }) => name)).size === all.length,
        'each needs a name of its own',
      )
      .optional(),
    parcels: z.array(z.looseObject({ name: text, title: text })).optional(),
  })
  // The shell draws these on every page, so one that it cannot link would break them all.
  .refine(
    ({ routes, navigation = [] }) =>
      navigation.every((item) =>
        routes.some(({ name, path }) => name === item.route && !/\{\w+\}/.test(path)),
      ),
    "each navigation item must lead to one of the package's own routes that needs no parameter",
  );

const surface = z.object({ libraries: z.record(z.string(), text), exports: z.record(z.string(), texts) });

const schema = z.looseObject({
  format: z.literal(1, 'must be 1: a newer format needs a newer server'),
  name: packageName,
  id: releaseId,
  entry: text,
  container: text,
  preload: texts,
  styles: text.optional(),
  renderer: z.string().startsWith('server/').optional(),
  languages: texts.refine(
    (languages) => languages.includes(DEFAULT_LANGUAGE),
    `must include ${DEFAULT_LANGUAGE}`,
  ),
  labels: z.record(z.string(), z.record(z.string(), z.array(z.looseObject({ type: z.number() })))),
  manifest,
  needs: surface.extend({ calls: texts }),
  provides: surface.optional(),
  files: z.record(z.string(), z.object({ size: z.number(), brotli: z.number().optional(), integrity: text })),
});

function faultIn(release: ReleaseDescriptor): string | undefined {
  const { name, id, entry, preload, styles, renderer, languages, files } = release;
  if (release.container !== `${name}_${id}`.replaceAll('-', '_'))
    return 'its container is not named after it';
  if (name === SHELL && !release.provides) return 'it does not say what the shell provides';
  const named = [entry, ...preload, styles, renderer, ...languages.map(cataloguePath)];
  const missing = named.find((path) => path !== undefined && !Object.hasOwn(files, path));
  return missing && `it names ${missing}, which is not among its files`;
}

/** Reads an uploaded `release.json`. Throws a plain error that says what is wrong with it. */
export function parseDescriptor(json: string): ReleaseDescriptor {
  const result = schema.safeParse(JSON.parse(json));
  const [issue] = result.error?.issues ?? [];
  if (issue) throw new Error(`${issue.path.join('.')}: ${issue.message}`);
  const release = result.data as ReleaseDescriptor;
  const fault = faultIn(release);
  if (fault) throw new Error(fault);
  return release;
}
