import { and, eq, isNull } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import type { SiteServices } from '../http/context';
import { todayOn } from '../sites/site';
import { attributions } from '../tracking/tables';
import { labelsOf, visitorOf } from './audience';
import { markLatest } from './counting';
import { visits } from './tables';

/** Ties a new member to the first lander that they met, under the tracking values that their account has. */
export async function countSignUp(
  tx: SiteServices,
  request: FastifyRequest,
  accountId: number,
): Promise<void> {
  const { db, site } = tx;
  const visitor = visitorOf(tx, request);
  const met = visitor
    ? await db
        .update(visits)
        .set({ accountId, joined: 'later' })
        .where(and(eq(visits.visitor, visitor), isNull(visits.joined)))
        .returning({ id: visits.id })
    : [];
  const [attribution] = await db.select().from(attributions).where(eq(attributions.accountId, accountId));
  const credit = { accountId, joined: 'first' as const, ...(attribution && labelsOf(attribution.source)) };

  if (visitor && met.length > 0) {
    await markLatest(tx, visitor, 'clicked');
    const first = Math.min(...met.map(({ id }) => id));
    // Without its page, the row cannot collide with a later one that has the account's network.
    await db
      .update(visits)
      .set({ ...credit, page: null })
      .where(eq(visits.id, first));
  } else if (attribution) {
    await db.insert(visits).values({ siteId: site.id, day: todayOn(tx), ...credit });
  }
}
