import { DEFAULT_LANGUAGE } from '@kindling/shared/rules';
import { and, eq } from 'drizzle-orm';
import { StaffRefusal } from '../base/refusal';
import type { SiteContext, SiteServices } from '../http/context';
import { presentPage, type PageText } from './presenter';
import { pages, type PageTexts } from './tables';

export const SLUG = /^[a-z0-9][a-z0-9-]{0,79}$/;

export interface PageDraft {
  slug: string;
  texts: PageTexts;
}

function invalidPage(message: string): StaffRefusal {
  return new StaffRefusal(422, 'invalid_page', message);
}

/** Creates the site's page at `/<slug>`, or replaces its texts. A route with the same path wins over it. */
export async function savePage(ctx: SiteServices, { slug, texts }: PageDraft): Promise<void> {
  if (!SLUG.test(slug)) throw invalidPage('A slug is up to 80 lower-case letters, digits and dashes.');
  if (Object.keys(texts).length === 0) throw invalidPage('A page needs a text in at least one language.');
  for (const [language, source] of Object.entries(texts)) {
    await presentPage(ctx, { language, source }).catch((error: unknown) => {
      throw invalidPage(`The text in "${language}" cannot be shown. ${String(error)}`);
    });
  }
  const changes = { texts, savedAt: ctx.clock.now() };
  await ctx.db
    .insert(pages)
    .values({ siteId: ctx.site.id, slug, ...changes })
    .onConflictDoUpdate({ target: [pages.siteId, pages.slug], set: changes });
}

/** In the visitor's language, else in English, else in any that the page has. */
export async function findOperatorText(
  { db, site, visitor }: SiteContext,
  slug: string,
): Promise<PageText | undefined> {
  if (!SLUG.test(slug)) return undefined;
  const [page] = await db
    .select()
    .from(pages)
    .where(and(eq(pages.siteId, site.id), eq(pages.slug, slug)));
  const texts = Object.entries(page?.texts ?? {}).map(([language, source]) => ({ language, source }));
  const textIn = (wanted: string): PageText | undefined => texts.find(({ language }) => language === wanted);
  return textIn(visitor.language) ?? textIn(DEFAULT_LANGUAGE) ?? texts[0];
}
