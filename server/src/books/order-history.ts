import type { OrderEvent } from '@kindling/shared/contract';
import { and, eq, inArray } from 'drizzle-orm';
import type { Db } from '../base/database';
import { ledger, type LedgerReason } from '../credits/tables';
import { refunds, refusedNotices, reversals, strayPayments, type OrderRow } from '../payments/tables';
import { inFigures } from './money';

type Event = [at: Date | null, text: string];

const words = (name: string): string => name.replace(/_/g, ' ');

/** Oldest first. The credits that it names are those that the ledger moved. */
export async function historyOf(db: Db, order: OrderRow): Promise<OrderEvent[]> {
  const promised = await db.select().from(refunds).where(eq(refunds.orderId, order.id));
  const returned = await db.select().from(reversals).where(eq(reversals.orderId, order.id));
  const strays = await db.select().from(strayPayments).where(eq(strayPayments.orderId, order.id));
  const notices = await db.select().from(refusedNotices).where(eq(refusedNotices.orderId, order.id));
  const booked = await db
    .select()
    .from(ledger)
    .where(
      and(eq(ledger.accountId, order.accountId), inArray(ledger.reason, ['order', 'refund', 'reversal'])),
    );

  function credits(reason: LedgerReason, id: number | string): string {
    const amount = booked.find((row) => row.reason === reason && row.causeId === String(id))?.amount;
    return amount ? ` Credits ${amount > 0 ? 'added' : 'taken back'}: ${Math.abs(amount)}.` : '';
  }
  const events: Event[] = [
    [order.createdAt, `Ordered for ${inFigures(order.amount, order.currency)}.`],
    [order.completedAt, `Paid.${credits('order', order.id)}`],
    ...promised.map(({ id, createdAt, cause, amount, status, note }): Event => [
      createdAt,
      `${cause === 'staff' ? 'Staff gave' : 'The member withdrew, for'} a refund of ${inFigures(amount, order.currency)}.` +
        credits('refund', id) +
        { paid: '', pending: ' It waits for the provider.', manual: ` It waits for staff. ${note ?? ''}` }[
          status
        ],
    ]),
    ...returned.map(({ id, createdAt, kind, amount, currency, saleId }): Event => [
      createdAt,
      `${inFigures(amount, currency)} was ${kind === 'refund' ? 'paid' : 'charged'} back` +
        `${saleId === order.saleId ? '' : ` of sale ${saleId}`}.${credits('reversal', id)}`,
    ]),
    ...strays.flatMap(({ createdAt, resolvedAt, saleId, amount, currency, reason }): Event[] => [
      [createdAt, `Sale ${saleId} of ${inFigures(amount, currency)} bought nothing: ${words(reason)}.`],
      [resolvedAt, `Sale ${saleId} was dealt with.`],
    ]),
    ...notices.map(({ lastAt, fault }): Event => [lastAt, `News of a payment was refused: ${words(fault)}.`]),
  ];
  return events
    .flatMap(([at, text]) => (at ? [{ at: at.toISOString(), text: text.trim() }] : []))
    .sort((a, b) => a.at.localeCompare(b.at));
}
