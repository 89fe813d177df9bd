import { eq } from 'drizzle-orm';
import { loadMember } from '../accounts/member';
import { only } from '../base/database';
import type { Job } from '../base/jobs';
import { MAIL_RETRIES } from '../base/mail';
import { translate } from '../base/messages';
import { orderPagePath } from '../payments/orders';
import { sendLetter } from '../sites/mail';
import { withSite } from '../sites/site';
import { creditorOf } from './creditor';
import { dateOn, formatEuros } from './mandates';
import { debits } from './tables';

function debitMail(kind: 'notice' | 'returned'): Job<{ debit: number }> {
  return {
    name: `debit-${kind}-mail`,
    retries: MAIL_RETRIES,
    async run(services, data) {
      const debit = only(await services.db.select().from(debits).where(eq(debits.id, data.debit)));
      const { account, profile } = await loadMember(services.db, debit.accountId);
      const ctx = await withSite(services, debit.siteId);
      const creditor = await creditorOf(ctx);
      if (!creditor || profile.status === 'erased' || debit.status === 'cancelled') return;

      const { language } = account;
      const inWords = (date: string): string =>
        new Date(date).toLocaleDateString(language === 'en' ? 'en-GB' : language, {
          dateStyle: 'long',
          timeZone: 'UTC',
        });
      const values = {
        name: profile.name,
        creditor: creditor.name,
        identifier: creditor.identifier,
        amount: formatEuros(debit.amount, language),
        iban: debit.maskedIban,
        reference: debit.reference,
        date: inWords(debit.collectOn),
        signed: inWords(dateOn(ctx.site, debit.signedAt)),
      };
      await sendLetter(ctx, {
        to: account.email,
        language,
        key: `debit-${kind}-${debit.reference}`,
        subject: translate(language, `mail.debit.${kind}.subject`),
        paragraphs: [
          translate(language, 'mail.greeting', values),
          translate(language, `mail.debit.${kind}.body`, values),
          ...(kind === 'notice'
            ? [translate(language, 'mail.debit.notice.mandate', values), debit.mandateText]
            : []),
        ],
        action: { label: translate(language, 'mail.debit.action'), path: orderPagePath(debit.orderId) },
      });
    },
  };
}

/** Announces the debit, as SEPA requires, and is the member's copy of the mandate. */
export const preNotificationMail = debitMail('notice');

export const returnMail = debitMail('returned');
