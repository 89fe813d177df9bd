import type { AnswerOf, SplitTest } from '@kindling/shared/contract';
import { and, desc, eq, inArray, lte, sql, type SQL } from 'drizzle-orm';
import { DAY } from '../base/clock';
import { HAS_PAID } from '../funnel/figures';
import { visits } from '../funnel/tables';
import type { SiteServices } from '../http/context';
import { landerPublications as publications, landers } from '../landers/tables';
import { pathOf } from './choice';
import { splitTests } from './tables';
import { judge, rateOf, RULE } from './verdict';

const NOBODY = { visitors: 0, clicks: 0, sign_ups: 0, first_sales: 0 };

export async function liveLanders({
  db,
  site,
  clock,
}: SiteServices): Promise<{ id: number; address: string }[]> {
  const latest = await db
    .selectDistinctOn([landers.id], {
      id: landers.id,
      template: landers.template,
      slug: landers.slug,
      live: sql<boolean>`${publications.content} is not null`,
    })
    .from(landers)
    .innerJoin(publications, eq(publications.landerId, landers.id))
    .where(and(eq(landers.siteId, site.id), lte(publications.liveFrom, clock.now())))
    .orderBy(landers.id, desc(publications.liveFrom), desc(publications.id));
  return latest
    .filter(({ live }) => live)
    .map((lander) => ({ id: lander.id, address: pathOf(lander) }))
    .sort((a, b) => a.address.localeCompare(b.address));
}

/** Someone who comes back is still one trial. */
function people(which: SQL = sql`true`): SQL<number> {
  return sql`count(distinct coalesce(${visits.visitor}, ${visits.id}::text)) filter (where ${which})`.mapWith(
    Number,
  );
}

export async function listTests(
  ctx: SiteServices,
): Promise<AnswerOf<'GET /api/admin/sites/{site}/split-tests'>> {
  const { db, site, clock } = ctx;
  const live = await liveLanders(ctx);
  const rows = await db
    .select()
    .from(splitTests)
    .where(eq(splitTests.siteId, site.id))
    .orderBy(sql`${splitTests.endedAt} desc nulls first`, desc(splitTests.id));
  const counted = await db
    .select({
      test: visits.testId,
      variant: visits.variantId,
      counts: {
        visitors: people(),
        clicks: people(sql`${visits.clicked}`),
        sign_ups: people(sql`${visits.joined} is not null`),
        first_sales: people(HAS_PAID),
      },
    })
    .from(visits)
    .where(
      inArray(
        visits.testId,
        rows.map(({ id }) => id),
      ),
    )
    .groupBy(visits.testId, visits.variantId);

  const tests = rows.map(({ id, name, goal, status, startedAt, endedAt, keptId, ...row }): SplitTest => {
    const variants = row.variants.map((variant) => {
      const counts =
        counted.find((one) => one.test === id && one.variant === variant.lander)?.counts ?? NOBODY;
      const now = live.find((lander) => lander.id === variant.lander);
      const score = { ...variant, ...counts, reached: counts[goal] };
      return { ...score, address: now?.address ?? variant.address, live: Boolean(now), rate: rateOf(score) };
    });
    return {
      id,
      name,
      goal,
      status,
      address: variants[0]?.address ?? '',
      started_at: startedAt.toISOString(),
      ended_at: endedAt?.toISOString() ?? null,
      kept: keptId,
      variants,
      ...judge(variants, ((endedAt ?? clock.now()).getTime() - startedAt.getTime()) / DAY),
    };
  });
  return { tests, landers: live, rule: RULE };
}
