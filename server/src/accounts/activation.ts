import { and, eq, gt, isNull } from 'drizzle-orm';
import { DAY, fromNow } from '../base/clock';
import { announce } from '../base/events';
import type { Job } from '../base/jobs';
import { translate } from '../base/messages';
import { Refusal } from '../base/refusal';
import { hashToken, randomToken } from '../base/tokens';
import type { SiteServices } from '../http/context';
import { profiles } from '../members/tables';
import { sendLetter } from '../sites/mail';
import { withSite } from '../sites/site';
import { loadMember } from './member';
import { accounts, links } from './tables';

const LINK_DAYS = 7;

/** The token is made here and not at sign-up, so that it is never stored in the queue. */
export const activationMail: Job<{ account: number }> = {
  name: 'activation-mail',
  retries: 14,
  async run(services, data) {
    const { account, profile } = await loadMember(services.db, data.account);
    if (account.status !== 'not_confirmed') return;

    const ctx = await withSite(services, account.siteId);
    const token = randomToken();
    await ctx.db.insert(links).values({
      tokenHash: hashToken(token),
      accountId: account.id,
      purpose: 'activation',
      expiresAt: fromNow(ctx.clock, LINK_DAYS * DAY),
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

/** Finds the link of a token on this site, used or not, and holds it for this transaction. */
export async function findActivationLink(
  { db, site, clock }: SiteServices,
  token: string,
): Promise<typeof links.$inferSelect> {
  const [found] = await db
    .select({ link: links })
    .from(links)
    .innerJoin(accounts, eq(accounts.id, links.accountId))
    .where(
      and(
        eq(links.tokenHash, hashToken(token)),
        eq(links.purpose, 'activation'),
        gt(links.expiresAt, clock.now()),
        eq(accounts.siteId, site.id),
      ),
    )
    .for('no key update');
  if (!found) throw new Refusal(400, 'link_invalid');
  return found.link;
}

/** Confirms the address, which lists the profile and uses up every activation link of the account. */
export async function activate(tx: SiteServices, accountId: number): Promise<void> {
  const unused = and(eq(links.accountId, accountId), eq(links.purpose, 'activation'), isNull(links.usedAt));
  await tx.db.update(links).set({ usedAt: tx.clock.now() }).where(unused);
  await tx.db.update(accounts).set({ status: 'active' }).where(eq(accounts.id, accountId));
  await tx.db.update(profiles).set({ status: 'active' }).where(eq(profiles.id, accountId));
  await announce(tx, accountId, { type: 'account' });
}
