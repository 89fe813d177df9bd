import { isSEPACountry } from 'ibantools';
import type { SiteServices } from '../http/context';
import type { Provider } from '../payments/provider';
import { creditorOf, obstacleOf } from './creditor';
import { deductRefunds, uncollected } from './deductions';
import { EURO } from './sepa';

/** A site that has stopped offering the method keeps its provider, for the refunds of earlier orders. */
export async function directDebit(ctx: SiteServices): Promise<Provider | undefined> {
  const creditor = await creditorOf(ctx);
  if (!creditor) return undefined;
  return {
    takes: (country, currency) => !obstacleOf(ctx, creditor) && currency === EURO && isSEPACountry(country),
    async refund(order, refund) {
      const { reference, batchId, collectOn } = await deductRefunds(ctx, order);
      if (batchId === null) return { state: 'paid', reversal: uncollected(reference, refund) };
      return {
        state: 'manual',
        reason: `Debit ${reference} is with the bank, for ${collectOn}. Once it is collected, pay this back by transfer.`,
      };
    },
  };
}
