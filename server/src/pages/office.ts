import type { OwnPageRow } from '@kindling/shared/contract';
import { matchRoute } from '@kindling/shared/manifest';
import { DEFAULT_LANGUAGE } from '@kindling/shared/rules';
import { and, eq, type SQL } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { notFound, requireSound } from '../base/refusal';
import type { Api } from '../http/api';
import type { SiteServices } from '../http/context';
import { pageOf } from '../office/in-memory';
import { nextVersion } from '../office/versions';
import { selectReleases } from '../releases/selection';
import { SLUG } from './operator-pages';
import { presentPage } from './presenter';
import { pages, type PageTexts } from './tables';
import { pageValues } from './values';

type PageRow = typeof pages.$inferSelect;

const languageNames = new Intl.DisplayNames('en', { type: 'language' });

function withSlug({ site }: SiteServices, slug: string): SQL | undefined {
  return and(eq(pages.siteId, site.id), eq(pages.slug, slug));
}

async function findPage(ctx: SiteServices, slug: string): Promise<PageRow> {
  const [page] = await ctx.db.select().from(pages).where(withSlug(ctx, slug)).for('update');
  if (!page) throw notFound();
  return page;
}

async function slugFault(
  { site }: SiteServices,
  app: FastifyInstance,
  slug: string,
): Promise<string | false> {
  if (!SLUG.test(slug)) return 'Use up to 80 letters from a to z, digits and dashes.';
  const releases = selectReleases(await app.registry(), { site: site.domain, visitor: '' });
  const path = `/${slug}`;
  const match = matchRoute(
    releases.map(({ release }) => release),
    path,
  );
  const isHidden =
    (match && !match.route.path.startsWith('/{')) || app.hasRoute({ method: 'GET', url: path });
  return isHidden && `The site has a page of its own at ${path}, which would hide yours.`;
}

async function textFault(ctx: SiteServices, texts: PageTexts): Promise<string | false> {
  if (Object.keys(texts).length === 0) return 'Write the page in at least one language.';
  for (const [language, source] of Object.entries(texts)) {
    if (await presentPage(ctx, { language, source }).catch(() => undefined)) continue;
    const name = languageNames.of(language) ?? language;
    if (!/^\s*#{1,6} +\S/.test(source))
      return `The ${name} text must start with its title, such as "# About us".`;
    const known = Object.keys(await pageValues(ctx, language)).filter((value) => !value.startsWith('has_'));
    return `The ${name} text has a brace that cannot be filled in. Write '{' for a brace itself, or name one of: ${known.join(', ')}.`;
  }
  return false;
}

function written(texts: PageTexts): PageTexts {
  return Object.fromEntries(Object.entries(texts).filter(([, source]) => source.trim()));
}

function rowOf({ slug, texts, savedAt, version }: PageRow): OwnPageRow {
  const source = texts[DEFAULT_LANGUAGE] ?? Object.values(texts)[0] ?? '';
  const title = /#+ +(.*)/.exec(source)?.[1] ?? '';
  return {
    slug,
    title,
    languages: Object.keys(texts).sort().join(', '),
    saved_at: savedAt.toISOString(),
    version,
  };
}

export function pageOfficeRoutes(api: Api): void {
  api.office('GET /api/admin/sites/{site}/pages', ['owner'], async ({ db, site }, { query }) => {
    const all = await db.select().from(pages).where(eq(pages.siteId, site.id)).orderBy(pages.slug);
    return pageOf(all.map(rowOf), query, ({ slug, title }) => [slug, title]);
  });

  api.office('GET /api/admin/sites/{site}/pages/{slug}', ['owner'], (ctx, { params }) =>
    findPage(ctx, params.slug),
  );

  api.office('POST /api/admin/sites/{site}/pages', ['owner'], {
    // The releases are read outside the transaction.
    async prepare(ctx, { body }) {
      const slug = body.slug
        .toLowerCase()
        .replace(/^\/|\/$/g, '')
        .replace(/\s+/g, '-');
      const texts = written(body.texts);
      requireSound({ slug: await slugFault(ctx, api.app, slug), texts: await textFault(ctx, texts) });
      return { slug, texts };
    },
    async handle({ db, site, clock, audit }, { prepared }) {
      const values = { ...prepared, siteId: site.id, savedAt: clock.now() };
      const added = await db.insert(pages).values(values).onConflictDoNothing().returning();
      requireSound({ slug: added.length === 0 && `You have a page at /${prepared.slug} already.` });
      audit.details = `/${prepared.slug}`;
    },
  });

  api.office(
    'PATCH /api/admin/sites/{site}/pages/{slug}',
    ['owner'],
    async (tx, { params: { slug }, body }) => {
      const stored = await findPage(tx, slug);
      const version = nextVersion(stored, body);
      const texts = written({ ...stored.texts, ...body.texts });
      requireSound({ texts: await textFault(tx, texts) });
      await tx.db.update(pages).set({ texts, version, savedAt: tx.clock.now() }).where(withSlug(tx, slug));
      tx.audit.details = `/${slug}: ${Object.keys(body.texts).join(', ') || 'nothing changed'}`;
    },
  );

  api.office(
    'DELETE /api/admin/sites/{site}/pages/{slug}',
    ['owner'],
    async (tx, { params: { slug }, query }) => {
      nextVersion(await findPage(tx, slug), query);
      await tx.db.delete(pages).where(withSlug(tx, slug));
      tx.audit.details = `/${slug}`;
    },
  );
}
