import type { AnswerOf, Stay } from '@kindling/shared/contract';
import type { RouteDeclaration } from '@kindling/shared/manifest';
import { and, desc, eq, gt, inArray, type SQL } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { fromNow, HOUR } from '../base/clock';
import { addressOf } from '../http/address';
import type { SiteContext, SiteServices } from '../http/context';
import { countUse } from '../http/rate-limit';
import { todayOn } from '../sites/site';
import { isPerson, labelsOf, pageKey, visitorOf } from './audience';
import { visits } from './tables';

const SIGN_UP = 'signup';
/** Room for the many phones that share a carrier's address, and a bound on a script that drops its cookies. */
const VISITS_PER_HOUR = 600;
const ENGAGED_SECONDS = 10;

export interface Served {
  route: RouteDeclaration;
  pathname: string;
  /** The answers to the route's first calls, by address. */
  data: Record<string, unknown>;
}

/** Marks the last of a visitor's visits that meet a condition. */
export async function markLatest(
  { db }: SiteServices,
  visitor: string,
  mark: 'clicked' | 'engaged',
  which?: SQL,
): Promise<void> {
  const latest = db
    .select({ id: visits.id })
    .from(visits)
    .where(and(eq(visits.visitor, visitor), which))
    .orderBy(desc(visits.seenAt), desc(visits.id))
    .limit(1);
  await db
    .update(visits)
    .set({ [mark]: true })
    .where(and(inArray(visits.id, latest), eq(visits[mark], false)));
}

async function countVisit(
  ctx: SiteContext,
  request: FastifyRequest,
  visitor: string,
  served: Served,
): Promise<void> {
  const address = addressOf(request);
  if (address && (await countUse(ctx, `visits ${address}`, HOUR)).count > VISITS_PER_HOUR) return;

  const [, answer] = Object.entries(served.data).find(([call]) => call.startsWith('/api/landers/')) ?? [];
  const { lander, placement } = (answer ?? {}) as Partial<AnswerOf<'GET /api/landers/{template}'>>;
  const latest = { seenAt: ctx.clock.now(), target: lander?.target.replace(/[?#].*/s, '') ?? SIGN_UP };
  await ctx.db
    .insert(visits)
    .values({
      siteId: ctx.site.id,
      day: todayOn(ctx),
      lander: placement?.lander ?? served.route.path.replace(/\/\{\w+\?\}/g, ''),
      variant: placement?.variant,
      testId: placement?.test,
      variantId: placement?.test ? lander?.id : null,
      ...labelsOf(ctx.visitor.source),
      visitor,
      page: pageKey(visitor, served.pathname),
      ...latest,
    })
    .onConflictDoUpdate({
      target: [visits.visitor, visits.page, visits.day, visits.variant, visits.network],
      set: latest,
    });
}

/**
 * Counts a document as the click of the lander that leads to it, which is all that a browser without scripts
 * tells, and as a visit if it is a lander itself. A failure costs the count, and never the page.
 */
export async function countDocument(
  ctx: SiteContext,
  request: FastifyRequest,
  served: Served,
): Promise<void> {
  const { route, pathname } = served;
  const visitor = visitorOf(ctx, request);
  if (!visitor || ctx.member || route.layout === 'office' || !isPerson(request)) return;
  try {
    const leadsHere = eq(visits.target, route.name === SIGN_UP ? SIGN_UP : pathname);
    await markLatest(ctx, visitor, 'clicked', and(leadsHere, gt(visits.seenAt, fromNow(ctx.clock, -HOUR))));
    if (route.layout === 'lander' && route.traits?.includes('server-rendered')) {
      await countVisit(ctx, request, visitor, served);
    }
  } catch (err) {
    ctx.log.error({ err }, 'A visit was not counted.');
  }
}

/** A beacon only marks a visit that was counted, so bots and previews add nothing by it. */
export async function countClick(ctx: SiteServices, request: FastifyRequest, page: string): Promise<void> {
  const visitor = visitorOf(ctx, request);
  if (visitor) await markLatest(ctx, visitor, 'clicked', eq(visits.page, pageKey(visitor, page)));
}

export async function countStay(ctx: SiteServices, request: FastifyRequest, stay: Stay): Promise<void> {
  const visitor = visitorOf(ctx, request);
  if (!visitor || !(stay.interacted || stay.seconds >= ENGAGED_SECONDS)) return;
  await markLatest(ctx, visitor, 'engaged', eq(visits.page, pageKey(visitor, stay.page)));
}
