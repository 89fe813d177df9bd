import { and, eq, gt, lte, ne } from 'drizzle-orm';
import { fromNow, SECOND } from '../base/clock';
import type { OfficeContext } from '../office/access';
import { staff } from '../office/tables';
import { inboxVisits } from './tables';

/** An open conversation asks for its state every ten seconds. */
const VISIT_LASTS = 30 * SECOND;

export async function noteVisit({ db, clock, actor }: OfficeContext, conversationId: number): Promise<void> {
  if (actor.id === null) return;
  const set = { seenAt: clock.now() };
  await db.delete(inboxVisits).where(lte(inboxVisits.seenAt, fromNow(clock, -VISIT_LASTS)));
  await db
    .insert(inboxVisits)
    .values({ staffId: actor.id, conversationId, ...set })
    .onConflictDoUpdate({ target: [inboxVisits.staffId, inboxVisits.conversationId], set });
}

export function colleaguesIn({
  db,
  clock,
  actor,
}: OfficeContext): Promise<{ conversation: number; name: string }[]> {
  return db
    .select({ conversation: inboxVisits.conversationId, name: staff.name })
    .from(inboxVisits)
    .innerJoin(staff, eq(staff.id, inboxVisits.staffId))
    .where(and(gt(inboxVisits.seenAt, fromNow(clock, -VISIT_LASTS)), ne(staff.id, actor.id ?? 0)));
}
