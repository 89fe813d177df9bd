import type { ImportMode, ImportReport } from '@kindling/shared/contract';
import { readAmount } from '@kindling/shared/rules';
import { and, eq } from 'drizzle-orm';
import { only } from '../base/database';
import { StaffRefusal } from '../base/refusal';
import type { SiteServices } from '../http/context';
import type { OfficeContext } from '../office/access';
import { runImport } from '../office/importing';
import { readSheet } from '../office/spreadsheet';
import { refuseFile } from '../office/spreadsheet-text';
import { settleReversal } from '../payments/settlement';
import { orders } from '../payments/tables';
import { takeOfficeTurn } from './creditor';
import { returnMail } from './mails';
import { formatEuros } from './mandates';
import { EURO, referenceIn } from './sepa';
import { debits, type DebitRow } from './tables';

const REASON_LENGTH = 140;

/** A bank may give the reference in either of the first two columns, or in both. */
const COLUMNS = {
  reference: { also: ['end to end id', 'end to end reference', 'eref', 'end-to-end-referenz', 'kenmerk'] },
  mandate: { also: ['mandate id', 'mandate reference', 'mref', 'mandatsreferenz', 'machtigingskenmerk'] },
  amount: { also: ['amount eur', 'original amount', 'betrag', 'bedrag', 'montant'] },
  reason: { also: ['reason code', 'return reason', 'rückgabegrund', 'grund', 'reden', 'motif'] },
};

const withoutSign = (amount: string): string => amount.replace(/^(\D*)[-−]|(?<=\d)-$|[()]/g, '$1');

const neverExported = ({ reference }: DebitRow): string =>
  `${reference} has not been exported, so the bank cannot have returned it.`;

/** Takes the credits back, and blocks the member and the IBAN. */
export async function bookReturn(tx: SiteServices, debit: DebitRow, reason: string): Promise<void> {
  const { db, clock } = tx;
  const { reference: saleId, amount } = debit;
  const order = only(await db.select().from(orders).where(eq(orders.id, debit.orderId)));
  await settleReversal(tx, order, {
    kind: 'chargeback',
    saleId,
    transactionId: 'return',
    amount,
    currency: EURO,
  });
  const returnReason = reason.slice(0, REASON_LENGTH) || null;
  await db
    .update(debits)
    .set({ status: 'returned', returnedAt: clock.now(), returnReason, blocking: true })
    .where(eq(debits.id, debit.id));
}

export async function enterReturn(tx: SiteServices, debit: DebitRow, reason: string): Promise<void> {
  if (debit.status === 'returned')
    throw new StaffRefusal(409, 'already_returned', 'This return is already entered.');
  if (debit.status !== 'exported') throw new StaffRefusal(409, 'not_exported', neverExported(debit));
  await bookReturn(tx, debit, reason);
  await tx.jobs.enqueue(tx.db, returnMail, { debit: debit.id });
}

/** Lifts every block that this member got with this IBAN. */
export async function liftBlock({ db }: SiteServices, debit: DebitRow): Promise<void> {
  if (!debit.blocking) throw new StaffRefusal(409, 'not_blocking', 'This debit blocks no one.');
  await db
    .update(debits)
    .set({ blocking: false })
    .where(and(eq(debits.accountId, debit.accountId), eq(debits.ibanFingerprint, debit.ibanFingerprint)));
}

export async function importReturns(
  tx: OfficeContext,
  file: Uint8Array,
  mode: ImportMode,
): Promise<ImportReport> {
  const sheet = readSheet(file, COLUMNS);
  if (!sheet.rows.some((row) => row.has('reference') || row.has('mandate'))) {
    throw refuseFile('The header lacks: reference.');
  }
  await takeOfficeTurn(tx);
  const lines = new Map<string, number>();

  return runImport(tx, sheet, mode, async (row) => {
    // A statement shows a return as money going out.
    const amount = row.read('amount', (cell) => readAmount(withoutSign(cell), EURO));
    const reference = referenceIn(`${row.text('reference')} ${row.text('mandate')}`);
    if (!reference) return 'It has no reference of a debit, which is DD and 12 letters or digits.';
    const [debit] = await tx.db
      .select()
      .from(debits)
      .where(and(eq(debits.siteId, tx.site.id), eq(debits.reference, reference)));
    if (!debit) return `This site has no debit ${reference}.`;
    if (debit.batchId === null) return neverExported(debit);

    const collected = formatEuros(debit.amount);
    if (amount !== undefined && amount !== debit.amount) {
      return `${reference} was for ${collected}, not ${formatEuros(amount)}.`;
    }
    if (debit.status === 'returned') return { text: `The return of ${reference} is already entered.` };
    const earlier = lines.get(reference);
    if (earlier) return { text: `${reference} is on line ${earlier} too.` };
    if (row.faults.length === 0) lines.set(reference, row.line);
    return {
      text: `Returns ${reference} (${collected}): takes its credits back, and blocks the member and the IBAN.`,
      run: () => enterReturn(tx, debit, row.text('reason')),
    };
  });
}
