import { eq } from 'drizzle-orm';
import { unseal } from '../base/sealed';
import type { PersonalData } from '../http/domain';
import { debtorOf } from './mandates';
import { debits, smsCodes } from './tables';

/** A mandate is the proof against a claim, and a due one is still collected, so erasing only drops the number. */
export const debitData: PersonalData = {
  tables: [debits, smsCodes],
  async export({ db, config, member }) {
    const signed = await db.select().from(debits).where(eq(debits.accountId, member.id)).orderBy(debits.id);
    const mandates = signed.map((debit) => ({
      reference: debit.reference,
      order: debit.orderId,
      ...debtorOf(config, debit),
      phone: debit.sealedPhone && unseal(config, debit.sealedPhone),
      text: debit.mandateText,
      signedAt: debit.signedAt,
      amount: debit.amount,
      status: debit.status,
      returnReason: debit.returnReason,
      blocking: debit.blocking,
    }));
    return { documents: { ...(mandates.length > 0 && { mandates }) } };
  },
  async erase({ db, member }) {
    await db.delete(smsCodes).where(eq(smsCodes.accountId, member.id));
    await db.update(debits).set({ sealedPhone: null }).where(eq(debits.accountId, member.id));
  },
};
