import type { AnswerOf, ParsedInputOf } from '@kindling/shared/contract';
import { LANGUAGES } from '@kindling/shared/rules';
import { eq } from 'drizzle-orm';
import { lockMember } from '../accounts/member';
import { only, takeTurn } from '../base/database';
import { translate } from '../base/messages';
import { invalidFields, Refusal, requireValid, type FieldFault } from '../base/refusal';
import type { MemberContext } from '../http/context';
import { paymentCountry } from '../payments/country';
import { draftOrder, insertOrder } from '../payments/orders';
import { settleSale } from '../payments/settlement';
import { orders, type OrderRow } from '../payments/tables';
import { creditorOf, obstacleOf } from './creditor';
import { barrierTo } from './limits';
import { preNotificationMail } from './mails';
import { draftDebit, mandateText } from './mandates';
import type { Debtor } from './pain-008';
import { formatPhone, readPhone } from './phone';
import { EURO, fitsSepa, readIban } from './sepa';
import { CODE, sendCode, spendCode, tryCode } from './sms-codes';
import { debits, type CreditorRow } from './tables';

type Form = ParsedInputOf<'POST /api/direct-debit'>['body'];

async function requireCreditor(ctx: MemberContext): Promise<CreditorRow> {
  const creditor = await creditorOf(ctx);
  if (!creditor || obstacleOf(ctx, creditor))
    throw invalidFields({ method: { fault: 'method_unavailable' } });
  return creditor;
}

export async function quoteDebit(
  ctx: MemberContext,
  { language = ctx.visitor.language, ...wish }: ParsedInputOf<'GET /api/direct-debit'>['query'],
): Promise<AnswerOf<'GET /api/direct-debit'>> {
  const draft = await draftOrder(ctx, { ...wish, method: 'directdebit' });
  const { credits, amount, currency, country, code = null, discount = 0 } = draft;
  const barrier = await barrierTo(ctx, amount);
  const mandate = mandateText(language, await requireCreditor(ctx), amount);
  const refusal = barrier ? translate(language, `error.${barrier}`) : null;
  return { credits, amount, currency, country, code, discount, mandate, refusal };
}

/** No SMS is paid for where no debit could follow. */
export async function requestCode(
  ctx: MemberContext,
  body: ParsedInputOf<'POST /api/direct-debit/codes'>['body'],
): Promise<AnswerOf<'POST /api/direct-debit/codes'>> {
  await requireCreditor(ctx);
  const barrier = await barrierTo(ctx, 1);
  if (barrier) throw new Refusal(409, barrier);
  const { phone, fault } = readPhone(ctx, body.phone, paymentCountry(ctx, body.country));
  requireValid({ phone: fault });
  await sendCode(ctx, phone);
  return { phone: formatPhone(phone), minutes: CODE.minutes };
}

/** Refuses nothing itself, so that the repeat of a request that succeeded still gets its first answer. */
export async function checkCode(ctx: MemberContext, form: Form): Promise<number | undefined> {
  const { phone } = readPhone(ctx, form.phone, paymentCountry(ctx, form.country));
  return phone && form.sms_code ? tryCode(ctx, phone, form.sms_code) : undefined;
}

function faultOf(typed: string, fault: FieldFault['fault'] | false | undefined): FieldFault | undefined {
  if (!typed) return { fault: 'required' };
  return fault ? { fault } : undefined;
}

async function readForm(
  tx: MemberContext,
  form: Form,
  codeId: number | undefined,
): Promise<{ debtor: Debtor; phone: string }> {
  const { holder, street, house_number: houseNumber, postal_code: postalCode, city } = form;
  const country = paymentCountry(tx, form.country);
  const { iban, fault: ibanFault } = readIban(form.iban);
  const { phone, fault: phoneFault } = readPhone(tx, form.phone, country);
  const signed = codeId !== undefined && (await spendCode(tx, codeId));
  const latin = (typed: string): FieldFault | undefined =>
    faultOf(typed, !fitsSepa(typed) && 'latin_letters');
  requireValid({
    holder: latin(holder),
    iban: faultOf(form.iban, ibanFault),
    street: latin(street),
    house_number: latin(houseNumber),
    postal_code: latin(postalCode),
    city: latin(city),
    phone: phoneFault,
    sms_code: faultOf(form.sms_code, !signed && 'sms_code_invalid'),
    mandate: form.mandate ? undefined : { fault: 'mandate_required' },
  });
  return { debtor: { holder, iban, street, houseNumber, postalCode, city, country }, phone };
}

/** Signs the mandate and completes its order. A refusal leaves the code unspent. */
export async function signMandate(
  tx: MemberContext,
  form: Form,
  { codeId, release }: { codeId: number | undefined; release: string | undefined },
): Promise<OrderRow> {
  const { db } = tx;
  // With the member and then the IBAN locked, parallel orders see each other's debits.
  await lockMember(db, tx.member.id);
  const signer = await readForm(tx, form, codeId);
  const { bundle, country, code, expected_amount } = form;
  const draft = await draftOrder(tx, { bundle, country, code, expected_amount, method: 'directdebit' });
  const creditor = await requireCreditor(tx);
  if (!LANGUAGES.some((language) => mandateText(language, creditor, draft.amount) === form.mandate)) {
    throw invalidFields({ mandate: { fault: 'mandate_changed' } });
  }

  const debit = draftDebit(tx, draft, { ...signer, text: form.mandate });
  await takeTurn(db, `iban ${debit.ibanFingerprint}`);
  const barrier = await barrierTo(tx, draft.amount, debit.ibanFingerprint);
  if (barrier) throw new Refusal(409, barrier);

  const order = await insertOrder(db, { ...draft, release });
  const { id } = only(await db.insert(debits).values(debit).returning());
  await settleSale(tx, order, { saleId: debit.reference, amount: order.amount, currency: EURO });
  if (order.amount > 0) await tx.jobs.enqueue(db, preNotificationMail, { debit: id });
  return only(await db.select().from(orders).where(eq(orders.id, order.id)));
}
