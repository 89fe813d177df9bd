import type { Receipt } from '@kindling/shared/contract';
import { loadMember } from '../accounts/member';
import type { Job } from '../base/jobs';
import { MAIL_RETRIES } from '../base/mail';
import { translate, type MessageId, type MessageValues } from '../base/messages';
import { sendLetter, type Letter } from '../sites/mail';
import { withSite } from '../sites/site';
import { presentReceipt } from './receipt';
import { findStanding } from './standing';

/** Writes in the buyer's language. */
interface Pen {
  say: (id: MessageId, values?: MessageValues) => string;
  money: (amount: number) => string;
  moment: (timestamp: string) => string;
}

type Content = Pick<Letter, 'subject' | 'paragraphs' | 'footnote'>;

const lines = (...parts: (string | false | null)[]): string => parts.filter(Boolean).join('\n');

function seller({ company }: Receipt, { say }: Pen): string {
  const { name, address, city, registration_number: number, vat_numbers: numbers } = company;
  return lines(
    name,
    address,
    !address.includes(city) && city,
    number && say('mail.receipt.registration', { number }),
    numbers.length > 0 && say('mail.receipt.vat_number', { number: numbers.join(', ') }),
  );
}

/** `write` gets the site's `refund_days` as `days`. */
function orderMail(
  name: string,
  write: (receipt: Receipt, pen: Pen, days: number) => Content | null,
): Job<{ order: string }> {
  return {
    name,
    retries: MAIL_RETRIES,
    async run(services, data) {
      const standing = await findStanding(services.db, data.order);
      if (!standing) return;
      const { id, accountId, siteId, currency } = standing.order;
      const member = await loadMember(services.db, accountId);
      if (member.profile.status === 'erased') return;
      const ctx = { ...(await withSite(services, siteId)), member };
      const { language, email } = member.account;
      const locale = language === 'en' ? 'en-GB' : language;
      const prices = new Intl.NumberFormat(locale, { style: 'currency', currency });
      const moments = new Intl.DateTimeFormat(locale, {
        dateStyle: 'long',
        timeStyle: 'long',
        timeZone: ctx.site.settings.time_zone,
      });
      const pen: Pen = {
        say: (message, values) => translate(language, message, values),
        money: (amount) =>
          prices.format(amount / 10 ** (prices.resolvedOptions().maximumFractionDigits ?? 0)),
        moment: (timestamp) => moments.format(new Date(timestamp)),
      };
      const receipt = await presentReceipt(ctx, standing);
      const content = write(receipt, pen, ctx.site.settings.refund_days);
      if (!content) return;
      await sendLetter(ctx, {
        ...content,
        to: email,
        language,
        key: `${name}-${id}`,
        paragraphs: [
          pen.say('mail.greeting', { name: member.profile.name }),
          ...content.paragraphs,
          seller(receipt, pen),
        ],
        action: { label: pen.say('mail.receipt.action'), path: `/transactions/${id}/receipt` },
      });
    },
  };
}

export const receiptMail = orderMail(
  'receipt-mail',
  ({ number, transaction, vat }, { say, money, moment }, days) => {
    const { id, credits, amount, code, discount, paid_at } = transaction;
    const details = lines(
      number !== null && say('mail.receipt.number', { number: String(number) }),
      say('mail.receipt.order', { id }),
      paid_at && moment(paid_at),
      discount > 0 && code && say('mail.receipt.discount', { code, amount: money(discount) }),
      say('mail.receipt.total', { amount: money(amount) }),
      vat && say('mail.receipt.vat', { percentage: vat.percentage, amount: money(vat.amount) }),
    );
    return {
      subject: say('mail.receipt.subject'),
      paragraphs: [say('mail.receipt.body', { credits }), details],
      ...(days > 0 && { footnote: say('mail.receipt.footnote', { days }) }),
    };
  },
);

export const withdrawalMail = orderMail(
  'withdrawal-mail',
  ({ transaction: { id, withdrawal } }, { say, money, moment }) =>
    withdrawal && {
      subject: say('mail.withdrawal.subject'),
      paragraphs: [
        say('mail.withdrawal.body', { credits: withdrawal.credits, amount: money(withdrawal.amount) }),
        lines(say('mail.receipt.order', { id }), moment(withdrawal.at)),
      ],
    },
);
