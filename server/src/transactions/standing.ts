import { and, desc, eq, inArray, type SQL } from 'drizzle-orm';
import type { Db } from '../base/database';
import { bundles, orders, refunds, reversals, type OrderRow, type RefundRow } from '../payments/tables';

/** An order with what has happened to it since it was paid. */
export interface Standing {
  order: OrderRow;
  /** The size of its bundle. */
  ordered: number;
  withdrawal: RefundRow | undefined;
  /** What has been paid back. */
  refunded: number;
  /** What has been promised back, and not paid yet. */
  owed: number;
}

const total = (amounts: number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);

/** Newest first. */
export async function selectStandings(
  db: Db,
  where: SQL | undefined,
  slice?: { limit: number; offset: number },
): Promise<Standing[]> {
  const all = db
    .select({ order: orders, ordered: bundles.credits })
    .from(orders)
    .innerJoin(bundles, eq(bundles.id, orders.bundleId))
    .where(where)
    .orderBy(desc(orders.createdAt), orders.id);
  const found = await (slice ? all.limit(slice.limit).offset(slice.offset) : all);
  const ids = found.map(({ order }) => order.id);
  const promised = await db.select().from(refunds).where(inArray(refunds.orderId, ids));
  const paid = await db
    .select({ orderId: reversals.orderId, amount: reversals.amount })
    .from(reversals)
    .innerJoin(orders, and(eq(orders.id, reversals.orderId), eq(orders.saleId, reversals.saleId)))
    .where(and(inArray(orders.id, ids), eq(reversals.currency, orders.currency)));

  return found.map(({ order, ordered }) => {
    const isOwn = ({ orderId }: { orderId: string }): boolean => orderId === order.id;
    const own = promised.filter(isOwn);
    const open = own.filter(({ status }) => status !== 'paid');
    return {
      order,
      ordered,
      withdrawal: own.find(({ cause }) => cause === 'withdrawal'),
      refunded: Math.min(order.amount, total(paid.filter(isOwn).map(({ amount }) => amount))),
      owed: total(open.map(({ amount, paidAmount }) => amount - paidAmount)),
    };
  });
}

export async function findStanding(db: Db, id: string): Promise<Standing | undefined> {
  const [standing] = await selectStandings(db, eq(orders.id, id));
  return standing;
}
