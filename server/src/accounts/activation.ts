import { and, eq } from 'drizzle-orm';
import { postBackJoining } from '../affiliates/events';
import { DAY } from '../base/clock';
import { announce } from '../base/events';
import type { Job } from '../base/jobs';
import { translate } from '../base/messages';
import type { SiteServices } from '../http/context';
import { announceConfirmed } from '../members/announcements';
import { hasLeft } from '../members/deleted';
import { profiles } from '../members/tables';
import { sendLetter } from '../sites/mail';
import { withSite } from '../sites/site';
import { createLink, useUpLinks } from './links';
import { loadMember } from './member';
import { accounts } from './tables';

const LINK_DAYS = 7;

export const activationMail: Job<{ account: number }> = {
  name: 'activation-mail',
  retries: 14,
  async run(services, data) {
    const { account, profile } = await loadMember(services.db, data.account);
    if (account.status !== 'not_confirmed' || hasLeft(profile)) return;

    const ctx = await withSite(services, account.siteId);
    const token = await createLink(ctx, {
      accountId: account.id,
      purpose: 'activation',
      address: account.email,
      lifetime: LINK_DAYS * DAY,
    });
    const { language } = account;
    const values = { name: profile.name, site: ctx.site.settings.name, days: LINK_DAYS };
    await sendLetter(ctx, {
      to: account.email,
      language,
      subject: translate(language, 'mail.activation.subject'),
      paragraphs: [
        translate(language, 'mail.greeting', values),
        translate(language, 'mail.activation.body', values),
      ],
      action: { label: translate(language, 'mail.activation.action'), path: `/activate?token=${token}` },
      footnote: translate(language, 'mail.activation.footnote', values),
    });
  },
};

/** Confirms the address, which lists the profile and uses up every activation link of the account. */
export async function activate(tx: SiteServices, accountId: number): Promise<void> {
  await useUpLinks(tx, accountId, 'activation');
  await tx.db.update(accounts).set({ status: 'active' }).where(eq(accounts.id, accountId));
  await tx.db
    .update(profiles)
    .set({ status: 'active' })
    .where(and(eq(profiles.id, accountId), eq(profiles.status, 'disabled')));
  await announce(tx, accountId, { type: 'account' });
  await announceConfirmed(tx, accountId);
  await postBackJoining(tx, accountId, 'confirmed');
}
