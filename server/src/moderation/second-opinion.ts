import { and, arrayOverlaps, gt, isNull, ne } from 'drizzle-orm';
import { DAY, fromNow } from '../base/clock';
import { StaffRefusal } from '../base/refusal';
import { worksOn, type OfficeContext } from '../office/access';
import { staff } from '../office/tables';

/** An appeal must not wait for someone who has stopped coming. */
const AWAY_AFTER = 14 * DAY;

/** Keeps someone from upholding their own sanction while a colleague could look at it. */
export async function requireSecondOpinion(
  { db, clock, actor, site }: OfficeContext,
  deciderId: number | null,
): Promise<void> {
  if (deciderId === null || deciderId !== actor.id) return;
  const colleagues = await db
    .select({ siteIds: staff.siteIds })
    .from(staff)
    .where(
      and(
        ne(staff.id, deciderId),
        arrayOverlaps(staff.roles, ['moderator', 'owner']),
        isNull(staff.disabledAt),
        gt(staff.loggedInAt, fromNow(clock, -AWAY_AFTER)),
      ),
    );
  if (colleagues.some((colleague) => worksOn(colleague, site.id))) {
    const message = 'You made this decision, so leave it to another moderator or an owner to uphold it.';
    throw new StaffRefusal(409, 'own_decision', message);
  }
}
