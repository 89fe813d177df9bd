import { DAYS_TO_RESTORE } from '@kindling/shared/rules';
import { and, eq, gt } from 'drizzle-orm';
import { createLink } from '../accounts/links';
import { loadMember } from '../accounts/member';
import type { Job } from '../base/jobs';
import { translate } from '../base/messages';
import { hasLeft } from '../members/deleted';
import { sendLetter } from '../sites/mail';
import { withSite } from '../sites/site';
import { deletions } from './tables';

export const deletionMail: Job<{ account: number }> = {
  name: 'deletion-mail',
  retries: 14,
  async run(services, data) {
    const now = services.clock.now();
    const [deletion] = await services.db
      .select()
      .from(deletions)
      .where(and(eq(deletions.accountId, data.account), gt(deletions.eraseAt, now)));
    if (!deletion) return;
    const { account, profile } = await loadMember(services.db, data.account);
    const ctx = await withSite(services, account.siteId);
    const token = await createLink(ctx, {
      accountId: account.id,
      purpose: 'reactivation',
      lifetime: deletion.eraseAt.getTime() - now.getTime(),
    });

    const { language } = account;
    const values = { name: profile.name, site: ctx.site.settings.name, days: DAYS_TO_RESTORE };
    await sendLetter(ctx, {
      to: account.email,
      language,
      subject: translate(language, 'mail.deletion.subject'),
      paragraphs: [
        translate(language, 'mail.greeting', values),
        translate(language, 'mail.deletion.body', values),
      ],
      action: { label: translate(language, 'mail.deletion.action'), path: `/reactivate?token=${token}` },
      footnote: translate(language, 'mail.deletion.footnote'),
    });
  },
};

/** A login restores an account without asking, so the member must hear that it did. */
export const restorationMail: Job<{ account: number }> = {
  name: 'restoration-mail',
  retries: 14,
  async run(services, data) {
    const { account, profile } = await loadMember(services.db, data.account);
    if (hasLeft(profile)) return;
    const ctx = await withSite(services, account.siteId);
    const { language } = account;
    const values = { name: profile.name, site: ctx.site.settings.name };
    await sendLetter(ctx, {
      to: account.email,
      language,
      subject: translate(language, 'mail.restoration.subject'),
      paragraphs: [
        translate(language, 'mail.greeting', values),
        translate(language, 'mail.restoration.body', values),
      ],
      action: { label: translate(language, 'mail.restoration.action'), path: '/settings' },
      footnote: translate(language, 'mail.restoration.footnote'),
    });
  },
};
