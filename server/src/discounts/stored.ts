import { and, desc, eq, isNotNull, isNull, or } from 'drizzle-orm';
import type { Db } from '../base/database';
import type { MemberServices } from '../http/context';
import { orders } from '../payments/tables';
import { discountCodes, type DiscountCodeRow } from './tables';

/** Another member's code is not found, so that its existence stays theirs to know. */
export async function findStored(
  db: Db,
  { siteId, accountId, code }: { siteId: number; accountId: number; code: string },
): Promise<DiscountCodeRow | undefined> {
  const open = or(isNull(discountCodes.accountId), eq(discountCodes.accountId, accountId));
  const [row] = await db
    .select()
    .from(discountCodes)
    .where(and(eq(discountCodes.siteId, siteId), eq(discountCodes.code, code), open));
  return row;
}

/** Whether a paid order has used the code up for this member. */
export async function isUsedUp(db: Db, row: DiscountCodeRow, accountId: number): Promise<boolean> {
  if (row.validity === 'unlimited') return false;
  const paid = and(
    eq(orders.siteId, row.siteId),
    eq(orders.code, row.code),
    isNotNull(orders.completedAt),
    row.validity === 'once-per-user' ? eq(orders.accountId, accountId) : undefined,
  );
  return (await db.$count(orders, paid)) > 0;
}

/** The codes that were made for this member alone, the highest first. */
export function codesOf({ db, member }: MemberServices): Promise<DiscountCodeRow[]> {
  return db
    .select()
    .from(discountCodes)
    .where(eq(discountCodes.accountId, member.id))
    .orderBy(desc(discountCodes.percentage));
}

export async function isUsable(ctx: MemberServices, row: DiscountCodeRow): Promise<boolean> {
  const running = row.status === 'active' && row.expiresAt > ctx.clock.now();
  return running && !(await isUsedUp(ctx.db, row, ctx.member.id));
}
