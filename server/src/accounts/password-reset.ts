import type { FastifyRequest } from 'fastify';
import { DAY, HOUR } from '../base/clock';
import type { Job } from '../base/jobs';
import { translate } from '../base/messages';
import { invalidFields, Refusal, requireValid } from '../base/refusal';
import type { SiteServices } from '../http/context';
import { isRemembered, rememberRequest } from '../http/idempotency';
import { countUse } from '../http/rate-limit';
import { sendLetter } from '../sites/mail';
import { withSite } from '../sites/site';
import { checkEmail, normaliseEmail } from './field-rules';
import { createLink, findLink } from './links';
import { findMemberByEmail, loadMember, lockMember, type Member } from './member';
import { checkNewPassword, setPassword, type NewPassword } from './password-change';

const MAILS_A_DAY = 3;

export const passwordResetMail: Job<{ account: number }> = {
  name: 'password-reset-mail',
  retries: 10,
  async run(services, data) {
    const { account, profile } = await loadMember(services.db, data.account);
    if (profile.status === 'erased') return;

    const ctx = await withSite(services, account.siteId);
    const token = await createLink(ctx, {
      accountId: account.id,
      purpose: 'password-reset',
      address: account.email,
      lifetime: HOUR,
    });
    const { language } = account;
    const values = { name: profile.name, site: ctx.site.settings.name };
    await sendLetter(ctx, {
      to: account.email,
      language,
      subject: translate(language, 'mail.password_reset.subject'),
      paragraphs: [
        translate(language, 'mail.greeting', values),
        translate(language, 'mail.password_reset.body', values),
      ],
      action: {
        label: translate(language, 'mail.password_reset.action'),
        path: `/reset-password/do?token=${token}`,
      },
      footnote: translate(language, 'mail.password_reset.footnote'),
    });
  },
};

export async function requestReset(tx: SiteServices, typed: string, request: FastifyRequest): Promise<void> {
  const email = normaliseEmail(typed);
  requireValid({ email: checkEmail(email) });
  const member = await findMemberByEmail(tx, email);
  if (!member) throw invalidFields({ email: { fault: 'email_unknown' } });

  await lockMember(tx.db, member.id);
  if (await isRemembered(tx, member.id, request)) return;
  const { count } = await countUse(tx, `password-reset ${member.id}`, DAY);
  if (count > MAILS_A_DAY) throw new Refusal(429, 'too_many_resets');
  await rememberRequest(tx, member.id, request);
  await tx.jobs.enqueue(tx.db, passwordResetMail, { account: member.id });
}

/** A link works only while the address that it went to is the account's. */
export async function ownerOfResetLink(tx: SiteServices, token: string): Promise<Member> {
  const { accountId, address, usedAt } = await findLink(tx, 'password-reset', token);
  const member = await loadMember(tx.db, accountId);
  if (usedAt || address !== member.account.email) throw new Refusal(400, 'link_invalid');
  return member;
}

/** Gives whose password it was. A repeat of the request, after a lost answer, changes nothing. */
export async function resetPassword(
  tx: SiteServices,
  form: NewPassword & { token: string; passwordHash: string },
  request: FastifyRequest,
): Promise<number> {
  const { accountId, usedAt } = await findLink(tx, 'password-reset', form.token);
  if (usedAt && (await isRemembered(tx, accountId, request))) return accountId;

  const { id } = await ownerOfResetLink(tx, form.token);
  requireValid(checkNewPassword(form));
  await setPassword(tx, id, form.passwordHash);
  await rememberRequest(tx, id, request);
  return id;
}
