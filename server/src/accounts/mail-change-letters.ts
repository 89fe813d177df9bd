import { eq } from 'drizzle-orm';
import type { Job } from '../base/jobs';
import { translate } from '../base/messages';
import type { Services } from '../base/services';
import { sendLetter } from '../sites/mail';
import { withSite } from '../sites/site';
import { createLink } from './links';
import { loadMember } from './member';
import { mailChanges, type MailChangeRow } from './tables';

export const MAIL_CHANGE_HOURS = 24;

async function findChange({ db }: Services, id: number): Promise<MailChangeRow | undefined> {
  const [change] = await db.select().from(mailChanges).where(eq(mailChanges.id, id));
  return change;
}

export const newAddressMail: Job<{ change: number }> = {
  name: 'new-address-mail',
  retries: 12,
  async run(services, data) {
    const change = await findChange(services, data.change);
    if (!change || change.oldAddress) return;

    const { account, profile } = await loadMember(services.db, change.accountId);
    const ctx = await withSite(services, account.siteId);
    const token = await createLink(ctx, {
      accountId: account.id,
      purpose: 'mail-change',
      address: change.newAddress,
      lifetime: change.expiresAt.getTime() - ctx.clock.now().getTime(),
    });
    const { language } = account;
    const values = { name: profile.name, site: ctx.site.settings.name, hours: MAIL_CHANGE_HOURS };
    await sendLetter(ctx, {
      to: change.newAddress,
      language,
      subject: translate(language, 'mail.new_address.subject'),
      paragraphs: [
        translate(language, 'mail.greeting', values),
        translate(language, 'mail.new_address.body', values),
      ],
      action: {
        label: translate(language, 'mail.activation.action'),
        path: `/mail-change/do?token=${token}`,
      },
      footnote: translate(language, 'mail.new_address.footnote', values),
    });
  },
};

/** Leaves out the new address, because the old one may be a stranger's by now. */
export const oldAddressMail: Job<{ change: number }> = {
  name: 'old-address-mail',
  retries: 14,
  async run(services, data) {
    const change = await findChange(services, data.change);
    if (!change?.oldAddress) return;

    const { account, profile } = await loadMember(services.db, change.accountId);
    const ctx = await withSite(services, account.siteId);
    const { language } = account;
    const values = { name: profile.name, site: ctx.site.settings.name };
    await sendLetter(ctx, {
      to: change.oldAddress,
      language,
      subject: translate(language, 'mail.old_address.subject'),
      paragraphs: [
        translate(language, 'mail.greeting', values),
        translate(language, 'mail.old_address.body', values),
      ],
      action: { label: translate(language, 'mail.old_address.action'), path: '/pages/service' },
    });
    await services.db.delete(mailChanges).where(eq(mailChanges.id, change.id));
  },
};
