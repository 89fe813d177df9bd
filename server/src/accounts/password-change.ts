import { eq } from 'drizzle-orm';
import type { Job } from '../base/jobs';
import { translate } from '../base/messages';
import type { FieldFault } from '../base/refusal';
import type { SiteServices } from '../http/context';
import { sendLetter } from '../sites/mail';
import { withSite } from '../sites/site';
import { checkPassword } from './field-rules';
import { useUpLinks } from './links';
import { forgetWrongPasswords } from './lockout';
import { endLogins } from './logins';
import { cancelMailChange } from './mail-change';
import { loadMember } from './member';
import { isSamePassword } from './passwords';
import { accounts } from './tables';

export interface NewPassword {
  password: string;
  password_repeat: string;
}

export const passwordChangedMail: Job<{ account: number }> = {
  name: 'password-changed-mail',
  retries: 14,
  async run(services, data) {
    const { account, profile } = await loadMember(services.db, data.account);
    if (profile.status === 'erased') return;

    const ctx = await withSite(services, account.siteId);
    const { language } = account;
    const values = { name: profile.name, site: ctx.site.settings.name };
    await sendLetter(ctx, {
      to: account.email,
      language,
      subject: translate(language, 'mail.password_changed.subject'),
      paragraphs: [
        translate(language, 'mail.greeting', values),
        translate(language, 'mail.password_changed.body', values),
      ],
      action: { label: translate(language, 'mail.password_reset.action'), path: '/reset-password' },
    });
  },
};

export function checkNewPassword(typed: NewPassword): Record<keyof NewPassword, FieldFault | undefined> {
  const repeated = isSamePassword(typed.password, typed.password_repeat);
  return {
    password: checkPassword(typed.password),
    password_repeat: repeated ? undefined : { fault: 'passwords_differ' },
  };
}

/** Also undoes what someone who knew the old password may have begun: their logins and a change of address. */
export async function setPassword(
  tx: SiteServices,
  id: number,
  passwordHash: string,
  keptLogin?: number,
): Promise<void> {
  await tx.db.update(accounts).set({ passwordHash }).where(eq(accounts.id, id));
  await useUpLinks(tx, id, 'password-reset');
  await cancelMailChange(tx, id);
  await forgetWrongPasswords(tx, id);
  await endLogins(tx, id, { except: keptLogin });
  await tx.jobs.enqueue(tx.db, passwordChangedMail, { account: id });
}
