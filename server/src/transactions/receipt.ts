import type { Receipt } from '@kindling/shared/contract';
import { presentCompany } from '../companies/company';
import type { MemberServices } from '../http/context';
import type { OrderRow } from '../payments/tables';
import { presentTransaction } from './presenter';
import type { Standing } from './standing';

function includedVat({ amount, vatRate }: OrderRow): Receipt['vat'] {
  if (vatRate === null) return null;
  return { percentage: vatRate / 100, amount: Math.round((amount * vatRate) / (10_000 + vatRate)) };
}

export async function presentReceipt(ctx: MemberServices, standing: Standing): Promise<Receipt> {
  const { profile, account } = ctx.member;
  return {
    number: standing.order.receiptNumber,
    transaction: presentTransaction(standing),
    company: await presentCompany(ctx),
    buyer: { name: profile.name, email: account.email },
    vat: includedVat(standing.order),
  };
}
