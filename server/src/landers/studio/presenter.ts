import { isDeepStrictEqual } from 'node:util';
import type { EditedLander, LanderContent, LanderVersion, ListedLander } from '@kindling/shared/contract';
import { desc, eq, inArray } from 'drizzle-orm';
import type { SiteServices } from '../../http/context';
import { landerPublications as publications, landers, type LanderRow } from '../tables';

type Publication = typeof publications.$inferSelect;

/** In the order in which they show. */
function publicationsOf({ db }: SiteServices, ids: number[]): Promise<Publication[]> {
  return db
    .select()
    .from(publications)
    .where(inArray(publications.landerId, ids))
    .orderBy(publications.liveFrom, publications.id);
}

/** The version that is live, or else scheduled, with just this content. */
export function standingWith(versions: LanderVersion[], content: LanderContent): LanderVersion | undefined {
  return versions.findLast((one) => one.state !== 'earlier' && isDeepStrictEqual(one.content, content));
}

function present({ site, clock }: SiteServices, row: LanderRow, history: Publication[]): EditedLander {
  const current = history.findLast(({ liveFrom }) => liveFrom <= clock.now());
  const next = history.find(({ liveFrom }) => liveFrom > clock.now());
  const live = current?.content ? current : undefined;
  const versions = history.map((one, index): LanderVersion => {
    const past = one === live ? 'live' : 'earlier';
    return {
      id: one.id,
      number: index + 1,
      author: one.author,
      live_from: one.liveFrom.toISOString(),
      state: one.liveFrom > clock.now() ? 'scheduled' : past,
      content: one.content,
    };
  });
  versions.reverse();
  const resting = current ? 'offline' : 'draft';
  const waiting = next ? 'scheduled' : resting;
  return {
    id: row.id,
    template: row.template,
    slug: row.slug,
    address: `${site.origin}/landers/${row.template}/${row.slug}`,
    state: live ? 'live' : waiting,
    changed: !standingWith(versions, row.draft),
    languages: Object.keys(row.draft.texts).sort().join(', '),
    published_at: live?.liveFrom.toISOString() ?? null,
    scheduled_at: next?.liveFrom.toISOString() ?? null,
    version: row.version,
    draft: row.draft,
    versions,
  };
}

export async function presentEdited(ctx: SiteServices, row: LanderRow): Promise<EditedLander> {
  return present(ctx, row, await publicationsOf(ctx, [row.id]));
}

export async function listLanders(ctx: SiteServices): Promise<ListedLander[]> {
  const rows = await ctx.db
    .select()
    .from(landers)
    .where(eq(landers.siteId, ctx.site.id))
    .orderBy(desc(landers.id));
  const history = await publicationsOf(
    ctx,
    rows.map(({ id }) => id),
  );
  return rows.map((row) =>
    present(
      ctx,
      row,
      history.filter(({ landerId }) => landerId === row.id),
    ),
  );
}
