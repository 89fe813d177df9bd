import { calendarDateIn, type Language } from '@kindling/shared/rules';
import type { Config } from '../base/config';
import { translate } from '../base/messages';
import { fingerprint, seal, unseal } from '../base/sealed';
import type { SiteServices } from '../http/context';
import type { OrderRow } from '../payments/tables';
import type { Site } from '../sites/site';
import { addBusinessDays } from './business-days';
import type { Debtor } from './pain-008';
import { EURO, maskIban, newReference } from './sepa';
import type { CreditorRow, DebitRow, debits } from './tables';

/** The business days between the pre-notification and the debit. The mandate agrees to them, in place of SEPA's 14 days. */
const NOTICE_DAYS = 3;

export function formatEuros(cents: number, language: Language = 'en'): string {
  return (cents / 100).toLocaleString(language, { style: 'currency', currency: EURO });
}

/** The calendar date of a moment on the site. */
export function dateOn({ settings }: Site, moment: Date): string {
  return calendarDateIn(settings.time_zone, moment);
}

export function mandateText(language: Language, { name, identifier }: CreditorRow, amount: number): string {
  const values = { creditor: name, identifier, amount: formatEuros(amount, language), days: NOTICE_DAYS };
  return translate(language, 'debit.mandate', values);
}

export function debtorOf(config: Config, debit: DebitRow): Debtor {
  return JSON.parse(unseal(config, debit.sealedDebtor)) as Debtor;
}

/** The mandate that is signed as the order is made. */
export function draftDebit(
  { config, site }: SiteServices,
  order: Pick<OrderRow, 'id' | 'accountId' | 'amount' | 'createdAt'>,
  { debtor, phone, text }: { debtor: Debtor; phone: string; text: string },
): typeof debits.$inferInsert {
  return {
    siteId: site.id,
    accountId: order.accountId,
    orderId: order.id,
    reference: newReference('DD'),
    sealedDebtor: seal(config, JSON.stringify(debtor)),
    sealedPhone: seal(config, phone),
    ibanFingerprint: fingerprint(config, debtor.iban),
    maskedIban: maskIban(debtor.iban),
    mandateText: text,
    signedAt: order.createdAt,
    amount: order.amount,
    status: order.amount > 0 ? 'due' : 'cancelled',
    collectOn: addBusinessDays(dateOn(site, order.createdAt), NOTICE_DAYS),
  };
}
