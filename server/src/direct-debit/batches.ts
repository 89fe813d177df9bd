import type { DebitBatch } from '@kindling/shared/contract';
import { and, eq, exists, inArray, or, sql } from 'drizzle-orm';
import { only } from '../base/database';
import { StaffRefusal } from '../base/refusal';
import { seal, unseal } from '../base/sealed';
import type { SiteServices } from '../http/context';
import { orders, refunds, reversals } from '../payments/tables';
import { addBusinessDays } from './business-days';
import { creditorOf, takeOfficeTurn } from './creditor';
import { deductRefunds } from './deductions';
import { dateOn, debtorOf } from './mandates';
import { totalOf, writePain008 } from './pain-008';
import { newReference } from './sepa';
import { debitBatches, debits, type BatchRow } from './tables';

/** A bank needs the file a business day ahead, and today's cut-off time may have passed. */
const LEAD_DAYS = 2;
const MOST_DEBITS = 10_000;

export function presentBatch(batch: Omit<BatchRow, 'sealedFile'>): DebitBatch {
  const { id, messageId, createdAt, collectOn, count, amount } = batch;
  return {
    id,
    message_id: messageId,
    created_at: createdAt.toISOString(),
    collect_on: collectOn,
    count,
    amount,
  };
}

/** Puts the site's due debits in a file for the bank. Each is in one batch only. */
export async function exportDueDebits(tx: SiteServices): Promise<BatchRow> {
  const { db, site, config, clock } = tx;
  await takeOfficeTurn(tx);
  const isDue = and(eq(debits.siteId, site.id), eq(debits.status, 'due'));

  // A refund's own job may not have run yet.
  const moneyBack = [refunds, reversals].map((table) =>
    exists(db.select({ id: table.id }).from(table).where(eq(table.orderId, orders.id))),
  );
  const refunded = await db
    .select({ order: orders })
    .from(debits)
    .innerJoin(orders, eq(orders.id, debits.orderId))
    .where(and(isDue, or(...moneyBack)));
  for (const { order } of refunded) await deductRefunds(tx, order);

  const creditor = await creditorOf(tx);
  const due = await db.select().from(debits).where(isDue).orderBy(debits.id).limit(MOST_DEBITS).for('update');
  if (!creditor || due.length === 0) throw new StaffRefusal(409, 'nothing_due', 'No debit is due.');

  const earliest = addBusinessDays(dateOn(site, clock.now()), LEAD_DAYS);
  const collections = due.map((debit) => ({
    reference: debit.reference,
    amount: debit.amount,
    signedOn: dateOn(site, debit.signedAt),
    collectOn: debit.collectOn > earliest ? debit.collectOn : earliest,
    debtor: debtorOf(config, debit),
  }));
  const header = { messageId: newReference('BATCH'), createdAt: clock.now() };
  const file = writePain008({
    ...header,
    creditor: { ...creditor, iban: unseal(config, creditor.sealedIban) },
    description: site.settings.name,
    collections,
  });
  const batch = only(
    await db
      .insert(debitBatches)
      .values({
        ...header,
        siteId: site.id,
        count: due.length,
        amount: totalOf(due),
        collectOn: collections.map(({ collectOn }) => collectOn).sort()[0] ?? earliest,
        sealedFile: seal(config, file),
      })
      .returning(),
  );
  const ids = due.map(({ id }) => id);
  await db
    .update(debits)
    .set({
      status: 'exported',
      batchId: batch.id,
      collectOn: sql`greatest(${debits.collectOn}, ${earliest}::date)`,
    })
    .where(inArray(debits.id, ids));
  return batch;
}
